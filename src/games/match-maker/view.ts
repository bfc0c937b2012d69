import { itemAt } from "../item-at.ts";
import { BOARDS } from "./board.ts";
import { LONGEST_MEMORY } from "./bot.ts";
import { latestFlips } from "./log.ts";
import { pilesOf } from "./piles.ts";
import type { FaceUp, Seen, State, View } from "./types.ts";

/** Every seat and every watcher sees the same board. */
export function view(state: State): View {
  const { columns, rows } = BOARDS[state.options.level];
  return {
    kind: "match-maker",
    columns,
    rows,
    gone: state.gone,
    up: faces(state, state.up),
    scores: state.seats.map((member, seat) => ({ member, pairs: itemAt(state.pairs, seat) })),
    won: pilesOf(state),
    streak: state.streak,
    misses: state.misses,
  };
}

export function seen(state: State): Seen {
  return { view: view(state), flips: faces(state, latestFlips(state.log, LONGEST_MEMORY)) };
}

function faces(state: State, cards: number[]): FaceUp[] {
  return cards.map((card) => ({ card, picture: itemAt(state.cards, card) }));
}
