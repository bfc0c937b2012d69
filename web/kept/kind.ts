import * as v from "valibot";

/** The ways in which things leave a device: Move's file and link, and the spare copy. */
export type Carrier = "file" | "link" | "spare-copy";

export type Entries<Entry> = Record<string, Entry>;

/** One kind of thing that a device keeps. To add a kind, write one of these, and name it in kinds/list.ts. */
export interface Kind<Entry> {
  /** It leaves the device in no other way. */
  carriers: Carrier[];
  read(): Entries<Entry> | Promise<Entries<Entry>>;
  /** Changes what is stored now, with no other tab's write in between. Returns whether that was saved. */
  update(change: (stored: Entries<Entry>) => Entries<Entry>): boolean | Promise<boolean>;
  /**
   * Settles two entries with one key. Merging keeps every key, so a deletion must be an entry too. The result must be the
   * same in either order, in any grouping, and when repeated.
   */
  choose(one: Entry, other: Entry): Entry;
  /** The entries as JSON, or a promise of it, without whatever this carrier must not have. */
  pack(entries: Entries<Entry>, carrier: Carrier): unknown;
  /** Checks and unpacks that JSON, which anyone may have written. */
  schema: v.GenericSchema<unknown, Entries<Entry>>;
  /** A line for each change that a person would notice. */
  describe(before: Entries<Entry>, after: Entries<Entry>): string[];
  /** For a kind that can outgrow the spare copy: the entries without the largest, or `null` if none is left to drop. */
  withoutLargest?(entries: Entries<Entry>): Entries<Entry> | null;
}

/** Every key of either, in order, so that the same entries always pack to the same text. */
export function merge<Entry>(
  { choose }: Pick<Kind<Entry>, "choose">,
  one: Entries<Entry>,
  other: Entries<Entry>,
): Entries<Entry> {
  const all = new Map(Object.entries(one));
  for (const [key, entry] of Object.entries(other)) {
    const ours = all.get(key);
    all.set(key, ours === undefined ? entry : choose(ours, entry));
  }
  return Object.fromEntries([...all].sort(([first], [second]) => (first < second ? -1 : 1)));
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

export function mapValues<From, To>(entries: Entries<From>, change: (value: From) => To): Entries<To> {
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, change(value)]));
}

export function changedKeys<Entry>(before: Entries<Entry>, after: Entries<Entry>): string[] {
  const differs = (one: unknown, other: unknown) => one !== other && JSON.stringify(one) !== JSON.stringify(other);
  return Object.keys(after).filter((key) => differs(before[key], after[key]));
}

/** Valibot accepts an array as an object, and would then silently find nothing in it. */
export const notAList = v.custom<Record<string, unknown>>((input) => !Array.isArray(input));
