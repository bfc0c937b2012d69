import { itemAt } from "../item-at.ts";
import { readLog } from "./log.ts";
import type { State } from "./types.ts";

/** The pictures that each seat has won, oldest first. The log says whose turn it was as each pair went. */
export function pilesOf({ seats, firstSeat, cards, gone, log }: State): string[][] {
  const piles = seats.map((): string[] => []);
  let seat = firstSeat;
  let taken = 0;
  let first: number | null = null;
  for (const entry of readLog(log)) {
    if (entry.type === "flip" && first === null) {
      first = entry.card;
      continue;
    }
    if (entry.type === "flip" && first === gone[taken] && entry.card === gone[taken + 1]) {
      itemAt(piles, seat).push(itemAt(cards, entry.card));
      taken += 2;
    } else seat = (seat + 1) % seats.length;
    first = null;
  }
  return piles;
}
