// Decks that are being written. A tab has one draft for a new deck, and one for each kept deck that it is changing.
// Each is also copied to the device at every change, so that another tab can take it up if this one closes.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { deckIdSchema, deckSchema } from "../../src/games/deck-checks.ts";
import { type Rows, table } from "../device/database.ts";
import { digest, newId } from "../device/ids.ts";
import { deviceStore, tabStore } from "../device/storage.ts";
import { EMPTY_LIST, isEmptyList, type ListDraft, listDraftSchema } from "./list-draft.ts";
import { identified } from "./revision.ts";

export interface Draft {
  /** The kept deck that this changes, as it was when the editing began. With none, this is a new deck. */
  editing?: { id: string; revision: string; title: string } | undefined;
  /** The title as typed. While it is empty, the list suggests one. */
  title: string;
  list: ListDraft;
}

/** A draft, and the key of its copy on the device. */
export interface StoredDraft {
  key: string;
  draft: Draft;
}

export const NEW_DECK: Draft = { title: "", list: EMPTY_LIST };

const draftSchema = v.object({
  editing: v.optional(v.object({ id: deckIdSchema, revision: deckIdSchema, title: v.string() })),
  title: v.string(),
  list: listDraftSchema,
});
const storedSchema = v.object({ key: v.string(), draft: draftSchema });
const version1Schema = v.object({ ...listDraftSchema.entries, title: v.string(), replaces: v.optional(deckSchema) });

/** Version 1 had one draft for the whole device. */
function draftOfVersion1(): Rows<Draft> {
  const stored = v.safeParse(version1Schema, deviceStore.read("deck-draft"));
  if (!stored.success || isEmptyList(stored.output)) return {};
  const { title, replaces, ...list } = stored.output;
  if (!replaces) return { [digest(stored.output)]: { title, list } };
  const { id, revision } = identified(replaces);
  return { [digest(stored.output)]: { editing: { id, revision, title: replaces.title }, title, list } };
}

export const draftTable = table<Draft>("drafts", {
  schema: draftSchema,
  staysHere: true,
  earlier: {
    read: draftOfVersion1,
    forget: (saved) =>
      Object.keys(draftOfVersion1()).every((key) => key in saved) && deviceStore.write("deck-draft", null),
  },
});

const tabKey = (deckId = "new") => `deck-draft:${deckId}`;

/** What this page has put in the tab's storage, by the deck's id. A draft may be too large to be saved there. */
export const ownDrafts = signal<Record<string, StoredDraft | null>>({});

/** What was there when this page loaded. It is parsed once, since a long list is read again whenever it is a new object. */
const foundInTab = new Map<string, StoredDraft | null>();

function storedInTab(deckId: string | undefined): StoredDraft | null {
  const own = ownDrafts.value[tabKey(deckId)];
  if (own !== undefined) return own;
  if (!foundInTab.has(tabKey(deckId))) {
    const stored = tabStore.read(tabKey(deckId));
    foundInTab.set(tabKey(deckId), v.is(storedSchema, stored) ? stored : null);
  }
  return foundInTab.get(tabKey(deckId)) ?? null;
}

function storeInTab(deckId: string | undefined, stored: StoredDraft | null): void {
  ownDrafts.value = { ...ownDrafts.value, [tabKey(deckId)]: stored };
  // A reload must not find an older draft in place of one that could not be saved. It finds this among the others.
  if (!tabStore.write(tabKey(deckId), stored)) tabStore.write(tabKey(deckId), null);
}

/** This tab's draft of a kept deck, or with no id, of a new one. A component that asks follows its changes. */
export function tabDraft(deckId?: string): Draft | undefined {
  return storedInTab(deckId)?.draft;
}

/** The keys of the copies that this page has replaced or dropped, and the copies that are yet to be written. */
const outdated = new Set<string>();
const unwritten = new Map<string, Draft>();
let isBehind = false;
let writing = Promise.resolve();

/**
 * Sets this tab's draft, or drops it. Each copy has a new key, and replaces only the one that it came from, so two tabs
 * that begin with the same draft never write over each other.
 */
export function setTabDraft(deckId: string | undefined, draft: Draft | null): Promise<void> {
  const former = storedInTab(deckId);
  if (former) {
    outdated.add(former.key);
    unwritten.delete(former.key);
  }
  const key = newId();
  if (draft && !isEmptyList(draft.list)) unwritten.set(key, draft);
  storeInTab(deckId, draft && { key, draft });
  isBehind = true;
  return writeCopies();
}

/** Writes go one after another, so that while one is slow, all but the last of the changes since are skipped. */
function writeCopies(): Promise<void> {
  writing = writing.then(async () => {
    if (!isBehind) return;
    isBehind = false;
    const [going, coming] = [new Set(outdated), [...unwritten]];
    const isSaved = await draftTable.update((rows) =>
      Object.fromEntries([...Object.entries(rows).filter(([key]) => !going.has(key)), ...coming]),
    );
    if (isSaved) for (const [key] of coming) unwritten.delete(key);
  });
  return writing;
}

/** Every draft on the device, apart from this tab's new deck. */
export async function otherDrafts(): Promise<StoredDraft[]> {
  const rows = await draftTable.read();
  const own = storedInTab(undefined)?.key;
  // Where the database is blocked, what this page could not write is still in its memory.
  const all = { ...rows, ...Object.fromEntries(unwritten) };
  return Object.entries(all).flatMap(([key, draft]) => (key === own || outdated.has(key) ? [] : { key, draft }));
}

/** Makes a draft this tab's. The one that it had in that place stays among the others. */
export function takeUp({ key, draft }: StoredDraft): void {
  storeInTab(draft.editing?.id, { key, draft });
}

/** Begins a draft in this tab. The one that it had in that place stays among the others. */
export function beginAnother(draft: Draft): void {
  storeInTab(draft.editing?.id, null);
  setTabDraft(draft.editing?.id, draft);
}
