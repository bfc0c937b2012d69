import { itemAt } from "../item-at.ts";
import { LETTERS } from "./log.ts";
import type { State } from "./types.ts";

/**
 * The pictures that each seat has won, oldest first. The log says whose turn it was as each pair went. This runs for
 * every view, so it reads the log's letters where they are, and no further than the last pair.
 */
export function pilesOf({ seats, firstSeat, cards, gone, log }: State): string[][] {
  const piles = seats.map((): string[] => []);
  let seat = firstSeat;
  let taken = 0;
  let first = "";
  for (const letter of log) {
    if (taken === gone.length) break;
    if (letter === "!") continue;
    if (letter !== "-" && !first) {
      first = letter;
      continue;
    }
    if (first === LETTERS[itemAt(gone, taken)] && letter === LETTERS[itemAt(gone, taken + 1)]) {
      itemAt(piles, seat).push(itemAt(cards, itemAt(gone, taken)));
      taken += 2;
    } else seat = (seat + 1) % seats.length;
    first = "";
  }
  return piles;
}
