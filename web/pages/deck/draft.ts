// The deck that is being made. It is saved at every change, so that a reload loses nothing.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Deck } from "../../../src/games/deck.ts";
import { deckSchema } from "../../../src/games/deck-checks.ts";
import { deviceStore } from "../../device/storage.ts";
import type { Choices } from "./reader/list.ts";
import { SEPARATORS } from "./reader/rows.ts";

const KEY = "deck-draft";

export interface Draft {
  /** As typed. While it is empty, the list's own title or the file's name stands in. */
  title: string;
  text: string;
  choices: Choices;
  fileName?: string | undefined;
  /** The file's sheet or encoding that the text began as. */
  version?: string | undefined;
  /** The kept deck that this is a change to. */
  replaces?: Deck | undefined;
}

export const BLANK: Draft = { title: "", text: "", choices: {} };

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000));
const draftSchema = v.object({
  title: v.string(),
  text: v.string(),
  choices: v.object({
    separator: v.optional(v.picklist(SEPARATORS)),
    rowsAbove: v.optional(index),
    columns: v.optional(v.strictTuple([index, index])),
  }),
  fileName: v.optional(v.string()),
  version: v.optional(v.string()),
  replaces: v.optional(deckSchema),
});

export function readDraft(): Draft {
  return v.parse(v.fallback(draftSchema, BLANK), deviceStore.read(KEY));
}

export const draft = signal(readDraft());

/** The last thing that was taken away, and how to have it back. */
export const undoable = signal<{ what: string; isOfDraft?: true; undo(): void } | null>(null);

export function setDraft(next: Draft): void {
  draft.value = next;
  deviceStore.write(KEY, next);
}

/** What was settled about one list says nothing of the next, and a new list must not overwrite a kept deck. */
export function forAnotherList({ title, text, replaces }: Draft): Draft {
  return { title: replaces ? "" : title, text, choices: {} };
}

/** Puts another draft in this one's place, and offers this one back if anything was written in it. */
export function replaceDraft(next: Draft, what: string): void {
  const before = draft.value;
  if (before.text.trim()) undoable.value = { what, isOfDraft: true, undo: () => setDraft(before) };
  setDraft(next);
}
