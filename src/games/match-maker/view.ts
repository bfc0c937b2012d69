import type { MemberId, Skill } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { PICTURES } from "../pictures.ts";
import { BOARDS, gridFor } from "./board.ts";
import { knowsPair, LONGEST_MEMORY } from "./bot.ts";
import { deckWithPiles, shownCard } from "./cards.ts";
import { revealed } from "./drawn.ts";
import { LETTERS, latestFlips } from "./log.ts";
import type { Seen, ShownCard, State, Table, View } from "./types.ts";

/** Every seat and every watcher sees the same board. */
export function view(state: State): View {
  const { columns, rows } = state.deck ? gridFor(state.cards.length) : BOARDS[state.options.level];
  const spare = state.deck ? [...Array(columns * rows).keys()].slice(state.cards.length) : [];
  const piles = pilesOf(state);
  return {
    kind: "match-maker",
    columns,
    rows,
    gone: [...spare, ...state.gone],
    up: faces(state, state.up),
    won: piles.map(writePile),
    ...deckWithPiles(state, piles),
    ...scoresOf(state),
    ...revealed(state, state.gone.length === state.cards.length),
  };
}

export function scoresOf({ seats, pairs, streak, misses }: Table): Pick<View, "scores" | "streak" | "misses"> {
  return { scores: seats.map((member, seat) => ({ member, pairs: itemAt(pairs, seat) })), streak, misses };
}

/** A bot cannot look at a drawing, so it is given its share of knowing which two go together. */
export function seen(state: State, seat: MemberId, skill?: Skill): Seen {
  const { cards, deck, up, log } = state;
  function face(card: number): ShownCard {
    const picture = itemAt(cards, card);
    const pair = deck?.subjects && deck.pairs[picture];
    const shown = shownCard(state, card);
    return pair && knowsPair(seat, skill, pair) ? { ...shown, picture: pair[0] } : shown;
  }
  return { view: { ...view(state), up: up.map(face) }, flips: latestFlips(log, LONGEST_MEMORY).map(face) };
}

/** Every update has every pile, and names would make it a quarter as long again. The sprite knows each letter. */
function writePile(pictures: string[]): string {
  return pictures.map((picture) => LETTERS[PICTURES.indexOf(picture)]).join("");
}

function faces(state: State, cards: number[]): ShownCard[] {
  return cards.map((card) => shownCard(state, card));
}

/**
 * The pictures that each seat has won, oldest first. The log says whose turn it was as each pair went. This runs for
 * every view, so it reads the log's letters where they are, and no further than the last pair.
 */
function pilesOf({ seats, firstSeat, cards, gone, log }: State): string[][] {
  const piles = seats.map((): string[] => []);
  let seat = firstSeat;
  let taken = 0;
  let first = "";
  for (const letter of log) {
    if (taken === gone.length) break;
    if (letter === "!") continue;
    if (letter !== "-" && !first) {
      first = letter;
      continue;
    }
    if (first === LETTERS[itemAt(gone, taken)] && letter === LETTERS[itemAt(gone, taken + 1)]) {
      itemAt(piles, seat).push(itemAt(cards, itemAt(gone, taken)));
      taken += 2;
    } else seat = (seat + 1) % seats.length;
    first = "";
  }
  return piles;
}
