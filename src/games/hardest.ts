import type { Pair } from "./deck.ts";
import { keyOfPair, type PairPlayed } from "./history.ts";

export interface HardPair {
  pair: Pair;
  /** How many players got it wrong, and how often in all. */
  players: number;
  mistakes: number;
  /** The commonest first. */
  takenFor: Pair[];
}

/** Pairs are ranked by how many got them wrong, so that one player who taps blindly does not decide the list. */
export function hardestPairs(byPlayer: PairPlayed[][]): HardPair[] {
  const byPair = new Map<string, HardPair>();
  for (const { pair, takenFor } of byPlayer.flat()) {
    if (takenFor.length === 0) continue;
    const hard = byPair.get(keyOfPair(pair)) ?? { pair, players: 0, mistakes: 0, takenFor: [] };
    hard.players++;
    hard.mistakes = hard.takenFor.push(...takenFor);
    byPair.set(keyOfPair(pair), hard);
  }
  return [...byPair.values()]
    .sort((one, other) => other.players - one.players || other.mistakes - one.mistakes)
    .map((hard) => ({ ...hard, takenFor: commonestFirst(hard.takenFor) }));
}

function commonestFirst(pairs: Pair[]): Pair[] {
  const counts = new Map<string, { pair: Pair; count: number }>();
  for (const pair of pairs) counts.set(keyOfPair(pair), { pair, count: (counts.get(keyOfPair(pair))?.count ?? 0) + 1 });
  return [...counts.values()].sort((one, other) => other.count - one.count).map(({ pair }) => pair);
}
