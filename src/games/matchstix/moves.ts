import type { Objection } from "../game.ts";
import { type Card, cardOf } from "./figures.ts";
import { includesStick, isConnected, placesBeside, type Stick, sameStick, touches, without } from "./sticks.ts";

export interface StickMove {
  from: Stick;
  to: Stick;
}

/** Where a lifted stick may go. */
export function placesFor(sticks: Stick[], from: Stick): Stick[] {
  const others = without(sticks, from);
  const places = placesBeside(others).filter((to) => !sameStick(to, from));
  return isConnected(others) ? places : places.filter((to) => isConnected([to, ...others]));
}

export function legalMoves(sticks: Stick[]): StickMove[] {
  return sticks.flatMap((from) => placesFor(sticks, from).map((to) => ({ from, to })));
}

/** The legal moves that make one of these cards. */
export function movesMatching(sticks: Stick[], cards: Card[]): StickMove[] {
  return legalMoves(sticks).filter((move) => cards.includes(cardOf(afterMove(sticks, move))));
}

/** `null` if the move is legal. */
export function whyIllegal(sticks: Stick[], { from, to }: StickMove): Objection | null {
  if (!includesStick(sticks, from)) return "no-such-stick";
  if (sameStick(from, to)) return "stick-unmoved";
  if (includesStick(sticks, to)) return "place-taken";
  const others = without(sticks, from);
  if (!others.some((other) => touches(other, to))) return "stick-apart";
  if (!isConnected([to, ...others])) return "figure-in-pieces";
  return null;
}

/** Each stick keeps its place in the list, which is how the log and the screen tell them apart. */
export function afterMove(sticks: Stick[], { from, to }: StickMove): Stick[] {
  return sticks.map((stick) => (sameStick(stick, from) ? to : stick));
}
