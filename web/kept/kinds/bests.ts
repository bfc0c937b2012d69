// The best game played alone, in each category.

import * as v from "valibot";
import * as words from "#words/kinds";
import { categorySchema, readBests, soloScoreSchema } from "../../device/all-bests.ts";
import type { SoloScore } from "../../device/bests.ts";
import { deviceStore } from "../../device/storage.ts";
import { changedKeys, type Kind, lowerBy, notAList } from "../kind.ts";

const MOST = 10_000;

export const bests: Kind<SoloScore> = {
  carriers: ["file", "link", "spare-copy"],
  read: readBests,
  update(change) {
    const before = readBests();
    const after = change(before);
    return changedKeys(before, after).every((category) => deviceStore.write(`best:${category}`, after[category]));
  },
  choose: lowerBy(({ count, milliseconds, endedAt }) => [count, milliseconds, endedAt]),
  pack: (all) => all,
  schema: v.pipe(notAList, v.record(categorySchema, soloScoreSchema), v.maxEntries(MOST)),
  describe(before, after) {
    const count = changedKeys(before, after).length;
    return count > 0 ? [words.bests({ count })] : [];
  },
};
