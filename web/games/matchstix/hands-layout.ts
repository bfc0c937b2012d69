// How the board's box is shared between the hands and the figure, and how the hands fit among a TV's scores.

/** In pixels. */
interface Size {
  width: number;
  height: number;
}

/** How many cards are on show: in your own hand, if you have one, and in each of the others. */
export interface Counts {
  yours: number | null;
  others: number[];
  /** How many a hand starts with. */
  dealt: number;
  /** A hand that is alone on show has its owner's name over it too. */
  named?: boolean;
}

export interface HandsLayout extends Size {
  side: "below" | "beside";
  /** How many of the others' hands lie side by side. Your own takes a whole row. */
  columns: number;
  /** The square that one card takes, with the space around it. */
  card: number;
  yourCard: number;
  /** The line for a name, over each of the others' hands. */
  label: number;
}

const SMALLEST_CARD = 8;
/** In rem. */
const LARGEST_CARD = 9;
const BAR_HEIGHT = 3;
/** The least height of the figure's area, as a share of its width. */
const SHORTEST_TABLE = 0.9;

/** The side is chosen by the hands as they were dealt, so that it stays the same all game. */
export function layOutHands(box: Size, counts: Counts, rem: number): HandsLayout {
  const { dealt, yours, others } = counts;
  const asDealt = { ...counts, yours: yours === null ? null : dealt, others: others.map(() => dealt) };
  const merit = (side: HandsLayout["side"]) => {
    const { width, height, card } = fitHands(side, box, asDealt, rem);
    const across = box.width - (side === "beside" ? width : 0);
    const down = box.height - (side === "below" ? height : 0) - BAR_HEIGHT * rem;
    return Math.min(across, down) * Math.sqrt(card);
  };
  const side = box.width > box.height && merit("beside") > merit("below") ? "beside" : "below";
  return fitHands(side, box, counts, rem);
}

/** The largest cards with which every hand fits in its share of the box. */
function fitHands(side: HandsLayout["side"], box: Size, counts: Counts, rem: number): HandsLayout {
  const { dealt, yours, others, named } = counts;
  const several = others.length + (yours === null ? 0 : 1) > 1;
  // A dealt hand lies in one row, unless it is alone, and beside the figure or has room for two rows under it.
  const twoRows = (2 * box.width) / 3;
  const isTall = box.height - BAR_HEIGHT * rem - twoRows >= box.width * SHORTEST_TABLE;
  const leastInRow = several ? dealt : side === "beside" ? 2 : isTall ? Math.min(dealt, 3) : dealt;
  const widest = side === "below" ? box.width : box.width * (several ? 0.42 : 0.38);
  const width = Math.floor(side === "below" ? widest : Math.min(widest, leastInRow * LARGEST_CARD * rem));
  const tallest = side === "beside" ? box.height : several ? box.height * 0.45 : isTall ? twoRows : box.height * 0.32;
  const heightOf = (count: number, room: number, card: number) =>
    Math.ceil(Math.max(1, count) / Math.floor(room / card)) * card;

  for (let card = Math.floor(Math.min(LARGEST_CARD * rem, width / leastInRow)); ; card--) {
    const yourCard = several ? Math.floor(Math.min(card * 1.5, width / leastInRow)) : card;
    const label = several ? Math.round(Math.max(rem, card * 0.3)) : named ? Math.round(1.25 * rem) : 0;
    for (const columns of [1, 2, 3]) {
      const room = (width - (columns - 1) * label) / columns;
      if (columns > 1 && room < leastInRow * card) break;
      let height = yours === null ? 0 : label + heightOf(yours, width, yourCard);
      for (let first = 0; first < others.length; first += columns) {
        height += label + heightOf(Math.max(...others.slice(first, first + columns)), room, card);
      }
      if (height <= tallest || card <= SMALLEST_CARD) return { side, width, height, columns, card, yourCard, label };
    }
  }
}

/** In rem: a card on a TV as the hands are dealt, by how many play, and the height that all the scores may take. */
const TV_CARDS = [8.5, 5.4, 4, 3.2, 3.2, 2.9];
const TV_HEIGHT = 22.4;
/** A line of the scores with no cards, and the space around it. */
const TV_NAME = 2.9;
const TV_GAP = 0.5;
const TV_WIDTHS = { under: 29, beside: 16.3 };

export interface TvHandsLayout {
  /** Where a hand lies, from its owner's name. */
  place: keyof typeof TV_WIDTHS;
  /** In rem. */
  card: number;
  perRow: number;
}

/** One size for every card among a TV's scores: the largest with which the hands fit, each in as many rows as it needs. */
export function layOutTvHands(counts: number[]): TvHandsLayout {
  const place = counts.length <= 3 ? "under" : "beside";
  for (let card = TV_CARDS[counts.length - 1] ?? 1; ; card -= 0.1) {
    const perRow = Math.floor(TV_WIDTHS[place] / card);
    const lines = counts
      .map((count) => Math.ceil(count / perRow) * card)
      .map((cards) => TV_GAP + (place === "under" ? TV_NAME + cards : Math.max(TV_NAME, cards)));
    if (lines.reduce((sum, line) => sum + line, 0) <= TV_HEIGHT || card <= 1) return { place, card, perRow };
  }
}
