// Move's links and files of version 1: decks had no ids, bests went by a deck's title, and settings had no times.

import * as v from "valibot";
import { playableSchema } from "../decks/revision.ts";
import { bestsById, rowsOfList } from "../decks/version-1.ts";
import { notAList } from "./kind.ts";
import { bests } from "./kinds/bests.ts";

const partsSchema = v.looseObject({
  decks: v.optional(v.array(playableSchema), []),
  bests: v.optional(bests.schema, {}),
  settings: v.optional(v.pipe(notAList, v.record(v.string(), v.unknown())), {}),
});

/** `null` if they are damaged. */
export function partsFromVersion1(unchecked: unknown): Record<string, unknown> | null {
  const parsed = v.safeParse(partsSchema, unchecked, { abortEarly: true });
  if (!parsed.success) return null;
  const parts = parsed.output;
  return {
    ...parts,
    decks: rowsOfList(parts.decks),
    bests: bestsById(parts.bests, parts.decks),
    settings: Object.fromEntries(Object.entries(parts.settings).map(([key, value]) => [key, [value, 0]])),
  };
}
