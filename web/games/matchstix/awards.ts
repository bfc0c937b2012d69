import * as words from "#words/matchstix-review";
import type { PlayerReview } from "../../../src/games/matchstix/review.ts";
import type { Player } from "../../ui/players.tsx";
import { type Headline, mostOf, NO_STREAK } from "../charts/headlines.tsx";

/** Someone who played alone has nobody to be compared with, and can earn only the award for a run. */
export function awardsOf(rows: (PlayerReview & { player: Player })[]): Headline[] {
  const run = mostOf(rows, words.longestRun, words.inARow, (row) => row.longestRun, NO_STREAK);
  if (rows.length === 1) return run;
  const percentFound = ({ found, missed }: PlayerReview) => (100 * found) / Math.max(1, found + missed);
  return [
    // The percentage is rounded only after the winner is chosen, and downwards, so that 100 means that none was missed.
    ...mostOf(rows, words.sharpestEye, ({ count }) => words.percentFound({ count: Math.floor(count) }), percentFound),
    ...mostOf(rows, words.soClose, words.gotAway, (row) => row.missed),
    ...run,
  ];
}
