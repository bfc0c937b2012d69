import * as words from "#words/matchstix-coach";
import type { Fault } from "../../../../src/games/matchstix/coach/judge.ts";
import type { Moment } from "../../../../src/games/matchstix/coach/moments.ts";
import type { LadderId } from "../../../../src/games/matchstix/puzzles/levels.ts";

export const CAUSES: Record<Fault["kind"] | "draw", string> = {
  missed: words.missed,
  order: words.order,
  "set-up": words.setUp,
  fed: words.fed,
  awkward: words.awkward,
  draw: words.draw,
};

/** Keeping a rival from a match is a matter of seeing what is one move away, as finding your own is. */
export const TRAINED_BY: Record<Fault["kind"], LadderId> = {
  missed: "spotting",
  order: "order",
  "set-up": "set-up",
  fed: "spotting",
  awkward: "order",
};

export function describeWhen({ seen: { view }, number: move }: Moment): string {
  return view.rounds > 1 ? words.roundAndMove({ round: view.round, move }) : words.move({ move });
}
