// The coach's account of one player's whole game.

import type { MemberId, Step } from "../../game.ts";
import { itemAt } from "../../item-at.ts";
import { type Card, cardOf } from "../figures.ts";
import type { StickMove } from "../moves.ts";
import { ownCards } from "../planner.ts";
import type { Matchstix, Seen } from "../types.ts";
import { seen } from "../view.ts";
import { type Fault, judge } from "./judge.ts";

/** A move that could have been better. */
export interface Moment extends Fault {
  /** The step after which it was made. */
  step: number;
  /** Which of the round's moves it was, from 1. */
  number: number;
  seen: Seen;
  move: StickMove;
  made: Card;
}

/** Judges each move that the player chose, and so none of the clock's. It yields after each, so that a page can draw. */
export function* momentsOf(steps: Step<Matchstix>[], member: MemberId): Generator<void, Moment[]> {
  const moments: Moment[] = [];
  let [round, number] = [1, 0];
  for (const [index, { state, events }] of steps.entries()) {
    if (state.packs.length > round) [round, number] = [state.packs.length, 0];
    const [move] = events;
    if (move?.type !== "moved") continue;
    number++;
    if (move.member !== member || move.auto) continue;
    const before = seen(itemAt(steps, index - 1).state, member);
    const made = cardOf(state.sticks);
    const fault = judge(before, made);
    if (fault) moments.push({ ...fault, step: index - 1, number, seen: before, move, made });
    yield;
  }
  return moments;
}

/**
 * The moments that are worth trying again, the costliest first. Someone who is stuck on one hand goes wrong in much the
 * same way several times, so a hand's other moments come after all the rest.
 */
export function byImportance(moments: Moment[]): Moment[] {
  const plain = moments.filter(({ kind }) => kind !== "awkward");
  plain.sort((one, other) => other.cost - one.cost || other.bestRun - one.bestRun || one.step - other.step);
  const hands = new Set<string>();
  const firsts = new Set(plain.filter(({ seen }) => hands.size < hands.add(String(ownCards(seen))).size));
  return [...firsts, ...plain.filter((moment) => !firsts.has(moment))];
}

export function costByKind(moments: Moment[]): Map<Fault["kind"], number> {
  const costs = new Map<Fault["kind"], number>();
  for (const { kind, cost } of moments) costs.set(kind, (costs.get(kind) ?? 0) + cost);
  return new Map([...costs].sort(([, one], [, other]) => other - one));
}

/**
 * Shares out a Solitary game's minus points among the kinds of fault and the draw, in whole numbers. Faults cost what
 * they do on average, so a lucky player's are scaled down to the points that they really lost.
 */
export function accountFor(minusPoints: number, moments: Moment[]): [cause: Fault["kind"] | "draw", points: number][] {
  const costs = [...costByKind(moments)];
  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  const scale = total > minusPoints ? minusPoints / total : 1;
  let [exact, shared] = [0, 0];
  const shares = costs.map(([kind, cost]): [Fault["kind"], number] => {
    exact += cost * scale;
    const points = Math.round(exact) - shared;
    shared += points;
    return [kind, points];
  });
  const all: ReturnType<typeof accountFor> = [...shares, ["draw", minusPoints - shared]];
  return all.filter(([, points]) => points > 0);
}
