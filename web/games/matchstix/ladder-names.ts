import * as words from "#words/puzzles";
import type { LadderId } from "../../../src/games/matchstix/puzzles/levels.ts";

export const LADDER_NAMES: Record<LadderId, string> = {
  ladder: words.ladder,
  spotting: words.spotting,
  order: words.order,
  "set-up": words.setUp,
};

/** The label of a link from a result to the ladder that should come next. */
export function describePractice(ladder: LadderId): string {
  return ladder === "ladder" ? words.climb : words.train({ skill: LADDER_NAMES[ladder] });
}
