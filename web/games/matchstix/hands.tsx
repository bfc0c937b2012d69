// The hands on show, and how the board's box is shared between them and the figure.

import * as words from "#words/matchstix";
import type { Hand, View } from "../../../src/games/matchstix/types.ts";
import type { Company } from "../../ui/players.tsx";
import { Avatar, findPlayer, Name } from "../../ui/players.tsx";
import { CardFace } from "./drawings.tsx";
import { describeCard } from "./figure-words.ts";
import "./hands.css";

interface HandsProps extends Company {
  view: View;
  active: string | null;
  /** Whose hand lies nearest. */
  seat: Company["you"];
  layout: HandsLayout;
}

export function countsOnShow(view: View, seat: Company["you"], dealt: number): Counts {
  const { yours, others } = handsOnShow(view, seat);
  return { dealt, yours: yours?.count ?? null, others: others.map(({ count }) => count) };
}

function handsOnShow({ hands }: View, seat: Company["you"]): { yours: Hand | undefined; others: Hand[] } {
  return {
    yours: hands.find(({ member }) => member === seat),
    others: hands.filter(({ member, cards }) => cards && member !== seat),
  };
}

/** Every hand that this screen may see. Yours is last, nearest your thumb. */
export function Hands({ view, active, layout, seat, you, players }: HandsProps) {
  const { yours, others } = handsOnShow(view, seat);
  const shown = yours ? [...others, yours] : others;
  if (shown.length === 0) return null;

  const sizes = { width: `${layout.width}px`, "--columns": layout.columns, "--label": `${layout.label}px` };
  return (
    <div class={shown.length > 1 ? "stix-hands several" : "stix-hands"} style={sizes}>
      {shown.map((hand) => {
        const player = findPlayer(players, hand.member);
        const isYours = hand === yours;
        return (
          <div
            key={hand.member}
            class={`stix-hand${isYours ? " yours" : ""}${hand.member === active ? " active" : ""}`}
            style={{ "--card": `${isYours ? layout.yourCard : layout.card}px` }}
          >
            {player && shown.length > 1 && (
              <p aria-hidden="true">
                <Avatar player={player} />
                {hand.member === you ? (
                  <bdi class="name">{words.yourHand}</bdi>
                ) : (
                  <Name look="name">{player.name}</Name>
                )}
              </p>
            )}
            <ul
              class="plain-list"
              aria-label={hand.member === you ? words.yourHand : words.theirHand({ name: player?.name ?? "" })}
            >
              {hand.cards?.map((card) => (
                <li key={card}>
                  <CardFace card={card} label={describeCard(card)} />
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

/** In pixels. */
interface Size {
  width: number;
  height: number;
}

/** How many cards are on show: in your own hand, if you have one, and in each of the others. */
interface Counts {
  yours: number | null;
  others: number[];
  /** How many a hand starts with. */
  dealt: number;
}

interface HandsLayout extends Size {
  side: "below" | "beside";
  /** Of the others' hands. Yours takes a whole row. */
  columns: number;
  /** The square that one card takes, with the space around it. */
  card: number;
  yourCard: number;
  /** The line for a name, over each of the others' hands. */
  label: number;
}

const SMALLEST_CARD = 8;
/** In rem. */
const LARGEST_CARD = 6.5;
const BAR_HEIGHT = 3;

/** The side is chosen by the hands as they were dealt, so that it stays the same all game. */
export function layOutHands(box: Size, counts: Counts, rem: number): HandsLayout {
  const { dealt, yours, others } = counts;
  const asDealt = { dealt, yours: yours === null ? null : dealt, others: others.map(() => dealt) };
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
function fitHands(side: HandsLayout["side"], box: Size, { dealt, yours, others }: Counts, rem: number): HandsLayout {
  const several = others.length + (yours === null ? 0 : 1) > 1;
  // A dealt hand lies in one row, unless it is alone beside the figure.
  const leastInRow = side === "beside" && !several ? 2 : dealt;
  const widest = side === "below" ? box.width : box.width * (several ? 0.42 : 0.3);
  const width = Math.floor(side === "below" ? widest : Math.min(widest, leastInRow * LARGEST_CARD * rem));
  const tallest = side === "below" ? box.height * (several ? 0.45 : 0.32) : box.height;
  const heightOf = (count: number, room: number, card: number) =>
    Math.ceil(Math.max(1, count) / Math.floor(room / card)) * card;

  for (let card = Math.floor(Math.min(LARGEST_CARD * rem, width / leastInRow)); ; card--) {
    const yourCard = several ? Math.floor(Math.min(card * 1.5, width / leastInRow)) : card;
    const label = several ? Math.round(Math.max(rem, card * 0.3)) : 0;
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
