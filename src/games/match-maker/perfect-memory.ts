import type { Step } from "../game.ts";
import { itemAt } from "../item-at.ts";
import type { MatchMaker } from "./types.ts";

/**
 * Whether each attempt is a match, for a lone player who forgets nothing. `unseen` is the pictures in the order in
 * which they turn up new cards. They take any pair they know, and otherwise always flip a new card.
 */
export function playPerfectly(unseen: readonly string[]): boolean[] {
  const known = new Set<string>();
  const attempts: boolean[] = [];
  for (let next = 0; next < unseen.length; ) {
    const first = itemAt(unseen, next++);
    const second = known.has(first) ? first : itemAt(unseen, next++);
    attempts.push(first === second);
    // A miss whose second card has a known twin: that pair is the next attempt.
    if (first !== second && known.has(second)) attempts.push(true);
    known.add(first).add(second);
  }
  return attempts;
}

/** A perfect memory on the same deal. It tries new cards in the order that the player did, so it has the same luck. */
export function perfectAttempts(steps: Step<MatchMaker>[]): boolean[] {
  const pictures = new Map(steps.flatMap(({ events }) => events.map(({ card, picture }) => [card, picture] as const)));
  return playPerfectly([...pictures.values()]);
}
