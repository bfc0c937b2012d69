import { itemAt } from "../item-at.ts";
import { gridFor } from "./board.ts";
import { LONGEST_MEMORY } from "./bot.ts";
import { deckView, faceUp } from "./faces.ts";
import { latestFlips } from "./log.ts";
import { pilesOf } from "./piles.ts";
import type { FaceUp, Seen, State, View } from "./types.ts";

/** Every seat and every watcher sees the same board. */
export function view(state: State): View {
  const { columns, rows } = gridFor(state.cards.length);
  const spare = Array.from({ length: columns * rows - state.cards.length }, (_, place) => state.cards.length + place);
  const won = pilesOf(state);
  return {
    kind: "match-maker",
    columns,
    rows,
    gone: [...spare, ...state.gone],
    up: faces(state, state.up),
    scores: state.seats.map((member, seat) => ({ member, pairs: itemAt(state.pairs, seat) })),
    won,
    ...deckView(state, won.flat()),
    streak: state.streak,
    misses: state.misses,
  };
}

export function seen(state: State): Seen {
  return { view: view(state), flips: faces(state, latestFlips(state.log, LONGEST_MEMORY)) };
}

function faces(state: State, cards: number[]): FaceUp[] {
  return cards.map((card) => faceUp(state, card));
}
