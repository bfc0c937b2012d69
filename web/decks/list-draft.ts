// A list as it is being written: its text, and how that is to be read.

import * as v from "valibot";
import type { Deck } from "../../src/games/deck.ts";
import { type Choices, writeList } from "./reader/list.ts";
import { SEPARATORS } from "./reader/rows.ts";

export interface ListDraft {
  text: string;
  choices: Choices;
  fileName?: string | undefined;
  /** The file's sheet or encoding that the text began as. */
  version?: string | undefined;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));

export const listDraftSchema = v.object({
  text: v.string(),
  choices: v.object({
    separator: v.optional(v.picklist(SEPARATORS)),
    rowsAbove: v.optional(index),
    columns: v.optional(v.strictTuple([index, index])),
  }),
  fileName: v.optional(v.string()),
  version: v.optional(v.string()),
});

export const EMPTY_LIST: ListDraft = { text: "", choices: {} };

export const listOf = ({ pairs }: Deck): ListDraft => writeList(pairs);

export const isEmptyList = ({ text }: ListDraft): boolean => !text.trim();

/** Enough of a list to know it by. */
export const glimpseOf = ({ text }: ListDraft): string => text.trim().slice(0, 200).replace(/\n.*/s, "");
