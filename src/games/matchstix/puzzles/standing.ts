// How far up a ladder someone is, and how a puzzle moves them.

import type { Score } from "./attempt.ts";
import { LADDERS, type LadderId } from "./levels.ts";

export const STEPS_IN_A_LEVEL = 3;
/** From this many at the first try in a row, each climbs two steps, so that a strong player is soon at their level. */
const QUICK_FROM = 3;
const TOO_MANY_SLIPS = 3;

export interface Standing {
  solved: number;
  /** From 0. At the top, every step of the last level is filled. */
  step: number;
  /** Puzzles in a row at the first try: now, and at best. */
  inARow: number;
  mostInARow: number;
}

export const AT_THE_FOOT: Standing = { solved: 0, step: 0, inARow: 0, mostInARow: 0 };

function topStep(ladder: LadderId): number {
  return LADDERS[ladder].length * STEPS_IN_A_LEVEL;
}

/** From 0. */
export function levelOf(ladder: LadderId, { step }: Standing): number {
  return Math.floor(Math.min(step, topStep(ladder) - 1) / STEPS_IN_A_LEVEL);
}

/** Whether a score says that the puzzle was too hard. */
export function isStruggle({ slips, hints }: Score): boolean {
  return hints > 0 || slips >= TOO_MANY_SLIPS;
}

export function afterSolving(ladder: LadderId, before: Standing, score: Score): Standing {
  const inARow = score.slips + score.hints === 0 ? before.inARow + 1 : 0;
  const change = inARow >= QUICK_FROM ? 2 : inARow > 0 ? 1 : isStruggle(score) ? -1 : 0;
  return {
    solved: before.solved + 1,
    step: Math.max(0, Math.min(before.step + change, topStep(ladder))),
    inARow,
    mostInARow: Math.max(before.mostInARow, inARow),
  };
}
