// Every best at once. This is apart from bests.ts, which comes with the first script.

import * as v from "valibot";
import type { SoloScore } from "./bests.ts";
import { deviceStore } from "./storage.ts";
import { succeeds } from "./succeeds.ts";

const PREFIX = "matchbox:best:";

export type Bests = Record<string, SoloScore>;

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
export const categorySchema = v.pipe(v.string(), v.regex(/^[a-z-]+:.{1,1600}$/));
export const soloScoreSchema = v.object({ count: amount, milliseconds: amount, endedAt: amount });

export function readBests(): Bests {
  const keys: string[] = [];
  succeeds(() => keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))));
  const entries = keys.flatMap((key) => {
    const category = key.slice(PREFIX.length);
    const best = v.safeParse(soloScoreSchema, deviceStore.read(`best:${category}`));
    return best.success && v.is(categorySchema, category) ? [[category, best.output] as const] : [];
  });
  return Object.fromEntries(entries);
}
