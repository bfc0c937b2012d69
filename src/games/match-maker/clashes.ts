// Pairs that cannot share a board, since a card of one would rightly match a card of the other.
import type { Pair } from "../deck.ts";
import { itemAt } from "../item-at.ts";

/** Takes up to `count` of the `candidates` that fit on a board with one another and `beside` these. All are places in the deck. */
export type TakeFitting = (candidates: Iterable<number>, count: number, beside?: number[]) => number[];

/**
 * Two pairs clash if they share a face, and also if a third pair joins them: with "big, grande" in the deck, neither
 * "big, gordo" nor "large, grande" can lie beside the other.
 */
export function fitting(pairs: Pair[]): TakeFitting {
  const looks = pairs.map((pair) => pair.map(lookOf));
  const partners = new Map<string, Set<string>>();
  for (const faces of looks) {
    for (const face of faces) {
      const known = partners.get(face) ?? new Set();
      for (const partner of faces) known.add(partner);
      partners.set(face, known);
    }
  }
  const clash = (one: number, other: number) =>
    itemAt(looks, one).some((face) => itemAt(looks, other).some((theirs) => partners.get(face)?.has(theirs)));

  return (candidates, count, beside = []) => {
    const taken: number[] = [];
    for (const candidate of candidates) {
      if (taken.length >= count) break;
      if (![...beside, ...taken].some((other) => clash(candidate, other))) taken.push(candidate);
    }
    return taken;
  };
}

/** Capitals tell faces apart, as in Co and CO. Marks that take no room do not. */
function lookOf(face: string): string {
  return face.replace(/[\u00ad\u200b\u2060]|\ufe0e|\ufe0f/g, "");
}
