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
  /** The title as typed. While it is empty, the list's own title or the file's name is used. */
  title: string;
  text: string;
  choices: Choices;
  fileName?: string | undefined;
  /** The file's sheet or encoding that the text began as. */
  version?: string | undefined;
  /** The saved deck that is being edited, if any. */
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

/** The last thing that was deleted or replaced, and how to undo that. */
export const undoable = signal<{ what: string; isOfDraft?: true; undo(): void } | null>(null);

export function setDraft(next: Draft): void {
  draft.value = next;
  deviceStore.write(KEY, next);
}

/**
 * The draft for a different list: the old list's choices no longer apply, and the new one must not overwrite a saved
 * deck.
 */
export function forAnotherList({ title, text, replaces }: Draft): Draft {
  return { title: replaces ? "" : title, text, choices: {} };
}

/** Replaces the draft, and offers Undo if anything was written in the old one. */
export function replaceDraft(next: Draft, what: string): void {
  const before = draft.value;
  if (before.text.trim()) undoable.value = { what, isOfDraft: true, undo: () => setDraft(before) };
  setDraft(next);
}
