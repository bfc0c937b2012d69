import * as words from "#words/match-maker-review";
import type { PlayerReview } from "../../../src/games/match-maker/review.ts";
import type { Player } from "../../ui/players.tsx";
import { type Headline, mostOf, NO_STREAK } from "../charts/headlines.tsx";

/** Someone who played alone has nobody to be compared with, and can earn only the award for a streak. */
export function awardsOf(rows: (PlayerReview & { player: Player })[]): Headline[] {
  const streak = mostOf(rows, words.longestStreak, words.inARow, (row) => row.longestStreak, NO_STREAK);
  if (rows.length === 1) return streak;
  return [
    ...mostOf(rows, words.bestMemory, words.recalled, (row) => row.remembered),
    ...mostOf(rows, words.luckiest, words.byChance, (row) => row.lucky),
    ...streak,
  ];
}
