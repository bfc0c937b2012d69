import * as v from "valibot";

/** One kind of thing that moves from device to device. */
export interface Part<Value> {
  /** What this device has. */
  read(): Value;
  /** Returns whether the value was saved. */
  write(value: Value): boolean;
  /** The value as the JSON that is exported. */
  pack(value: Value): unknown;
  /** Checks and unpacks imported JSON, which anyone may have written. */
  schema: v.GenericSchema<unknown, Value>;
  /** Merging must give the same result in either order, in any grouping, and when repeated. */
  merge(one: Value, other: Value): Value;
  /** A line for each thing that `after` adds, and none if there is nothing to write. */
  describe(before: Value, after: Value): string[];
}

/** Every key of either, with `choose` to settle those that both have. */
export function union<Entry>(
  one: Record<string, Entry>,
  other: Record<string, Entry>,
  choose: (one: Entry, other: Entry) => Entry,
): Record<string, Entry> {
  const all = new Map(Object.entries(one));
  for (const [key, entry] of Object.entries(other)) all.set(key, choose(all.get(key) ?? entry, entry));
  return Object.fromEntries(all);
}

/** A function that chooses the entry whose rank is lower, at the first place where the two ranks differ. */
export function lowerBy<Entry>(rank: (entry: Entry) => (number | string)[]): (one: Entry, other: Entry) => Entry {
  return (one, other) => {
    const theirs = rank(other);
    const order = rank(one).map((ours, place) =>
      ours === theirs[place] ? 0 : ours < (theirs[place] ?? ours) ? -1 : 1,
    );
    return order.find(Boolean) === 1 ? other : one;
  };
}

export function changedKeys<Entry>(before: Record<string, Entry>, after: Record<string, Entry>): string[] {
  return Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

/** Valibot accepts an array as an object, and would then silently find nothing in it. */
export const notAList = v.custom<Record<string, unknown>>((input) => !Array.isArray(input));
