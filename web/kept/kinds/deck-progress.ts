// How far the player is with each deck. See web/decks/progress.ts.

import * as v from "valibot";
import * as words from "#words/kinds";
import { deckIdSchema } from "../../../src/games/deck-checks.ts";
import { type DeckProgress, PROGRESS_KEY, progressOf, STANDINGS } from "../../decks/progress.ts";
import { deviceStore } from "../../device/storage.ts";
import { succeeds } from "../../device/succeeds.ts";
import { changedKeys, type Entries, type Kind, lowerBy, merge, notAList } from "../kind.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e11));
const progressSchema = v.object({
  lessons: v.strictTuple([count, v.array(count)]),
  pairs: v.pipe(
    notAList,
    v.record(v.pipe(v.string(), v.regex(/^[a-z0-9]{1,7}$/)), v.strictTuple([count, v.picklist(STANDINGS)])),
  ),
});

function read(): Entries<DeckProgress> {
  const prefix = `matchbox:${PROGRESS_KEY}`;
  const keys: string[] = [];
  succeeds(() => keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(prefix))));
  const entries = keys.map((key) => [key.slice(prefix.length), progressOf(key.slice(prefix.length))] as const);
  return Object.fromEntries(
    entries.filter(([id, progress]) => v.is(deckIdSchema, id) && v.is(progressSchema, progress)),
  );
}

function later<Entry extends [number, unknown]>(one: Entry, other: Entry): Entry {
  return lowerBy<Entry>(([at, what]) => [-at, String(what)])(one, other);
}

export const deckProgress: Kind<DeckProgress> = {
  carriers: ["file", "link", "spare-copy"],
  read,
  update(change) {
    const before = read();
    const after = change(before);
    return changedKeys(before, after).every((id) => deviceStore.write(PROGRESS_KEY + id, after[id]));
  },
  choose: (one, other) => ({
    lessons: later(one.lessons, other.lessons),
    pairs: merge({ choose: later }, one.pairs, other.pairs),
  }),
  pack: (all) => all,
  schema: v.pipe(notAList, v.record(deckIdSchema, progressSchema)),
  describe(before, after) {
    const count = changedKeys(before, after).length;
    return count > 0 ? [words.deckProgress({ count })] : [];
  },
};
