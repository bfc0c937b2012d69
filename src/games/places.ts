import type { MemberId, Place } from "./game.ts";

/** Best first. Equal scores share a place and the next is skipped: 1, 1, 3. */
export function rank(scores: { member: MemberId; score: number }[], best: "most" | "fewest"): Place[] {
  const sign = best === "most" ? -1 : 1;
  const sorted = [...scores].sort((one, other) => sign * (one.score - other.score));
  return sorted.map(({ member, score }) => ({
    member,
    score,
    place: sorted.findIndex((other) => other.score === score) + 1,
  }));
}
