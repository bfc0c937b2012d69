import type { Pair } from "../deck.ts";
import { itemAt } from "../item-at.ts";
import { type Random, shuffled } from "../random.ts";
import { type Level, pairsAt } from "./board.ts";
import { fitting } from "./clashes.ts";

/** Shares every pair out between face-down boards of this level, as evenly as those that clash allow. */
export function onBoards(pairs: Pair[], level: Level, random: Random): Pair[][] {
  const take = fitting(pairs);
  const boards: Pair[][] = [];
  let waiting = shuffled([...pairs.keys()], random);
  while (waiting.length > 0) {
    const taken = take(waiting, Math.ceil(waiting.length / Math.ceil(waiting.length / pairsAt(level))));
    boards.push(taken.map((place) => itemAt(pairs, place)));
    waiting = waiting.filter((place) => !taken.includes(place));
  }
  return boards;
}
