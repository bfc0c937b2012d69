import type { Forgotten } from "../deck.ts";
import type { MemberId } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { readLog } from "./log.ts";
import type { State } from "./types.ts";

const MOST_LISTED = 5;

/** The pairs of a deck that were forgotten most on these boards of one deal: by one player, or else by all. */
export function forgottenMost(boards: State[], player?: MemberId): Forgotten[] {
  const pairs = Object.entries(boards[0]?.deck?.pairs ?? {});
  if (pairs.length === 0) return [];
  const lapses = boards.flatMap(lapsesOn).filter(({ member }) => !player || member === player);
  return pairs
    .map(([key, pair]) => ({ pair, times: lapses.filter(({ picture }) => picture === key).length }))
    .filter(({ times }) => times > 0)
    .sort((one, other) => other.times - one.times || (one.pair[0] < other.pair[0] ? -1 : 1))
    .slice(0, MOST_LISTED);
}

/** The attempts that review.ts calls missed. They are read from the log, since a race has a hundred boards to go over. */
function lapsesOn({ cards, seats, firstSeat, log }: State): { member: MemberId; picture: string }[] {
  const lapses = [];
  const shown = new Set<number>();
  let seat = firstSeat;
  let first: number | null = null;
  for (const entry of readLog(log)) {
    if (entry.type === "flip" && first === null) {
      first = entry.card;
      shown.add(first);
      continue;
    }
    if (entry.type === "skip" || first === null) seat++;
    else {
      const picture = itemAt(cards, first);
      if (cards[entry.card] !== picture) {
        const bothWereShown = shown.has(cards.indexOf(picture)) && shown.has(cards.lastIndexOf(picture));
        if (bothWereShown && !entry.auto) lapses.push({ member: itemAt(seats, seat % seats.length), picture });
        seat++;
      }
      shown.add(entry.card);
    }
    first = null;
  }
  return lapses;
}
