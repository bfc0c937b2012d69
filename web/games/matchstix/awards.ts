import * as words from "#words/matchstix-review";
import type { PlayerReview } from "../../../src/games/matchstix/review.ts";
import type { Player } from "../../ui/players.tsx";
import { type Headline, mostOf, NO_STREAK } from "../charts/headlines.tsx";

/** Alone there is nobody to be better than, so only a run counts. */
export function awardsOf(rows: (PlayerReview & { player: Player })[]): Headline[] {
  const run = mostOf(rows, words.longestRun, words.inARow, (row) => row.longestRun, NO_STREAK);
  if (rows.length === 1) return run;
  const percentFound = ({ found, missed }: PlayerReview) => (100 * found) / Math.max(1, found + missed.length);
  return [
    // Rounded only once it is won, and down, so that 100 means that none was missed.
    ...mostOf(rows, words.sharpestEye, ({ count }) => words.percentFound({ count: Math.floor(count) }), percentFound),
    ...mostOf(rows, words.soClose, words.gotAway, (row) => row.missed.length),
    ...run,
  ];
}
