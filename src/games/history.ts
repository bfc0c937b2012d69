// Which pairs of a deck are due. Deal after deal goes through them all before any repeats, and mistaken ones come back.
import type { Deck, Pair } from "./deck.ts";
import { type Random, shuffled } from "./random.ts";

export interface DeckInPlay extends Deck {
  /**
   * A number for each pair. It is 0 until the pair is played, and then higher the more recently that was. Below 0, the
   * pair was mistaken that many times in the last game that had it.
   */
  history?: number[] | undefined;
}

/** A pair that was won on a board, or mistaken there, or both. */
export interface PairPlayed {
  pair: Pair;
  won: boolean;
  /** The other pair of each mistake. Only face-up play has any. */
  takenFor: Pair[];
}

/**
 * Every place in `deck.pairs`, in the order in which they are due for a deal of `count`. New pairs keep half of a deal,
 * since in a class someone mistakes nearly every pair, and the lesson would never move on.
 */
export function dueFirst({ pairs, history = [] }: DeckInPlay, count: number, random: Random): number[] {
  const at = (place: number) => history[place] ?? 0;
  const order = shuffled([...pairs.keys()], random).sort((one, other) => at(one) - at(other));
  const [mistaken, half] = [order.filter((place) => at(place) < 0), Math.ceil(count / 2)];
  const unplayed = order.filter((place) => at(place) === 0);
  return [...mistaken.slice(0, half), ...unplayed, ...mistaken.slice(half), ...order.filter((place) => at(place) > 0)];
}

/** The history after one game, on any number of boards. Both pairs of a mistake come back. */
export function historyAfter({ pairs, history = [] }: DeckInPlay, played: PairPlayed[]): number[] {
  const latest = Math.max(0, ...history) + 1;
  const changed = new Map(played.map(({ pair }) => [keyOfPair(pair), latest]));
  for (const pair of played.flatMap(({ pair, takenFor }) => takenFor.flatMap((other) => [pair, other]))) {
    changed.set(keyOfPair(pair), Math.min(0, changed.get(keyOfPair(pair)) ?? 0) - 1);
  }
  return pairs.map((pair, place) => changed.get(keyOfPair(pair)) ?? history[place] ?? 0);
}

/** The history of those pairs that an `earlier` deck had too, as when a lesson is added. */
export function historyFrom(earlier: DeckInPlay, { pairs }: Deck): number[] {
  const known = new Map(earlier.pairs.map((pair, place) => [keyOfPair(pair), earlier.history?.[place]]));
  return pairs.map((pair) => known.get(keyOfPair(pair)) ?? 0);
}

/** A face is one line, so this is the same for two pairs only if they are the same. */
export function keyOfPair(pair: Pair): string {
  return pair.join("\n");
}
