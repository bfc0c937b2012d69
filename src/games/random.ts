import { itemAt } from "./item-at.ts";

/** A source of chance: each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed always gives the same numbers (the sfc32 generator). Never used for a room's deal. */
export function seeded(seed: string | number): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next: Random = () => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (const character of String(seed)) {
    a ^= character.charCodeAt(0);
    next();
  }
  for (let stirs = 0; stirs < 15; stirs++) next();
  return next;
}

/** A whole number from 0 to `limit` - 1. */
export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, below(items.length, random));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(below(result.length + 1, random), 0, item);
  return result;
}
