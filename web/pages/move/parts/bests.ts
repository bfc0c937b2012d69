// The best game played alone, in each category.

import * as v from "valibot";
import * as words from "#words/move-parts";
import type { SoloScore } from "../../../device/bests.ts";
import { deviceStore } from "../../../device/storage.ts";
import { succeeds } from "../../../device/succeeds.ts";
import { changedKeys, lowerBy, notAList, type Part, union } from "./part.ts";

const MOST = 1000;
const PREFIX = "matchbox:best:";

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
const categorySchema = v.pipe(v.string(), v.regex(/^[a-z-]+:.{1,200}$/));
const gameSchema = v.object({ count: amount, milliseconds: amount, endedAt: amount });

export const bests: Part<Record<string, SoloScore>> = {
  read() {
    const keys: string[] = [];
    succeeds(() => keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))));
    const entries = keys.flatMap((key) => {
      const category = key.slice(PREFIX.length);
      const best = v.safeParse(gameSchema, deviceStore.read(`best:${category}`));
      return best.success && v.is(categorySchema, category) ? [[category, best.output] as const] : [];
    });
    return Object.fromEntries(entries);
  },
  write: (all) => Object.entries(all).every(([category, best]) => deviceStore.write(`best:${category}`, best)),
  pack: (all) => all,
  schema: v.pipe(notAList, v.record(categorySchema, gameSchema), v.maxEntries(MOST)),
  merge: (one, other) =>
    union(
      one,
      other,
      lowerBy(({ count, milliseconds, endedAt }) => [count, milliseconds, endedAt]),
    ),
  describe(before, after) {
    const count = changedKeys(before, after).length;
    return count > 0 ? [words.bests({ count })] : [];
  },
};
