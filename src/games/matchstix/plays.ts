// The small things that happen in a turn. Each carries a step further, and the versions are made of them.

import type { Step } from "../game.ts";
import { itemAt } from "../item-at.ts";
import type { Card } from "./figures.ts";
import type { Matchstix } from "./types.ts";

export type Play = Step<Matchstix>;

export function handOf({ state }: Play, seat: number): Card[] {
  return itemAt(state.hands, seat);
}

export function putDown({ state, events }: Play, seat: number, card: Card): Play {
  return {
    state: {
      ...state,
      hands: changeAt(state.hands, seat, (hand) => hand.filter((held) => held !== card)),
      down: [...state.down, card],
      movesSinceMatch: 0,
    },
    events: [...events, { type: "put-down", member: itemAt(state.seats, seat), card }],
  };
}

/** The active seat draws this many cards, or as many as there are. */
export function draw(play: Play, count: number): Play {
  const { state, events } = play;
  const drawn = state.pile.slice(0, count);
  if (drawn.length === 0) return play;
  return {
    state: {
      ...state,
      hands: changeAt(state.hands, state.activeSeat, (hand) => [...hand, ...drawn]),
      pile: state.pile.slice(count),
    },
    events: [...events, { type: "drew", member: itemAt(state.seats, state.activeSeat), count: drawn.length }],
  };
}

export function scorePoint({ state, events }: Play): Play {
  return { state: { ...state, points: changeAt(state.points, state.activeSeat, (points) => points + 1) }, events };
}

export function passTurn({ state, events }: Play): Play {
  return { state: { ...state, activeSeat: (state.activeSeat + 1) % state.seats.length }, events };
}

/** Writes the round's points on the score sheet. */
export function endRound({ state, events }: Play, points = state.points): Play {
  return { state: { ...state, sheet: [...state.sheet, points], points: points.map(() => 0) }, events };
}

function changeAt<Item>(items: Item[], seat: number, change: (item: Item) => Item): Item[] {
  return items.map((item, index) => (index === seat ? change(item) : item));
}
