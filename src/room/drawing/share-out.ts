import type { MemberId } from "../../games/game.ts";
import { itemAt } from "../../games/item-at.ts";
import { type Random, shuffled } from "../../games/random.ts";

/**
 * Two different artists for each of `count` words, out of two or more. Nobody has two more than anyone else, and partners
 * are left to chance, since a pattern would tell a card's twin from its artist. Everyone's first words come first, so
 * when time runs out, few drawings lack a twin.
 */
export function shareOut(count: number, artists: MemberId[], random: Random): [MemberId, MemberId][] {
  const given = new Map(artists.map((artist) => [artist, 0]));
  const byFewest = (one: MemberId, other: MemberId) => Number(given.get(one)) - Number(given.get(other));
  return Array.from({ length: count }, () => {
    const line = shuffled(artists, random).sort(byFewest);
    const two = shuffled(line.slice(0, 2), random);
    for (const artist of two) given.set(artist, Number(given.get(artist)) + 1);
    return [itemAt(two, 0), itemAt(two, 1)];
  });
}
