import * as words from "#words/match-maker-review";
import type { PlayerReview } from "../../../src/games/match-maker/review.ts";
import type { Player } from "../../ui/players.tsx";
import { type Headline, mostOf, NO_STREAK } from "../charts/headlines.tsx";

/** Alone there is nobody to be better than, so only a streak counts. */
export function awardsOf(rows: (PlayerReview & { player: Player })[]): Headline[] {
  const streak = mostOf(rows, words.longestStreak, words.inARow, (row) => row.longestStreak, NO_STREAK);
  if (rows.length === 1) return streak;
  return [
    ...mostOf(rows, words.bestMemory, words.recalled, (row) => row.remembered),
    ...mostOf(rows, words.luckiest, words.byChance, (row) => row.lucky),
    ...streak,
  ];
}
