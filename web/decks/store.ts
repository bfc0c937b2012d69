// The decks on this device: a row for each revision. An edit adds one revision and removes another, a deletion only
// removes, and a removed revision leaves a row with no deck. So two devices merge by taking every row of both, and
// neither an edit nor a deletion can be undone by an older copy, or destroy an edit that it never saw.

import * as v from "valibot";
import type { Artworks } from "../../src/games/artwork.ts";
import { deckIdSchema, deckSchema } from "../../src/games/deck-checks.ts";
import { type Rows, table } from "../device/database.ts";
import { newId } from "../device/ids.ts";
import { useRead } from "../ui/use-read.ts";
import { type DeckRevision, type DeviceDeck, readsTheSame } from "./revision.ts";
import { decksOfVersion1 } from "./version-1.ts";

export interface KeptDeck extends DeckRevision {
  /** Below 1 for a deck of version 1, which kept only their order. */
  savedAt: number;
}

export type DeckRow = { id: string; savedAt: number; deck: DeviceDeck } | { id: string };

export function deckRowSchema(deck: v.GenericSchema<unknown, DeviceDeck>): v.GenericSchema<unknown, DeckRow> {
  const savedAt = v.pipe(v.number(), v.minValue(-1e14), v.maxValue(1e14));
  return v.union([v.object({ id: deckIdSchema, savedAt, deck }), v.strictObject({ id: deckIdSchema })]);
}

// Each face was checked on its way in, which is too slow to do again at every read.
const storedSchema = v.intersect([deckSchema, v.object({ artwork: v.optional(v.custom<Artworks>(Boolean)) })]);

export const deckTable = table<DeckRow>("decks", { schema: deckRowSchema(storedSchema), earlier: decksOfVersion1 });

/**
 * The decks in some rows, newest first. A deck that was edited in two places at once has two revisions: the newer keeps
 * the id, and the other becomes a deck of its own.
 */
function decksIn(rows: Rows<DeckRow>): KeptDeck[] {
  const decks = Object.entries(rows).flatMap(([revision, row]) => ("deck" in row ? { ...row, revision } : []));
  decks.sort((one, other) => other.savedAt - one.savedAt || (one.revision < other.revision ? -1 : 1));
  const taken = new Set<string>();
  return decks.map((kept) => {
    const id = taken.has(kept.id) ? `${kept.revision.slice(0, 31)}x` : kept.id;
    taken.add(id);
    return { ...kept, id };
  });
}

export async function keptDecks(): Promise<KeptDeck[]> {
  return decksIn(await deckTable.read());
}

/** The kept decks as they are now, whichever tab changes them. `undefined` until they have been read. */
export function useKeptDecks(): KeptDeck[] | undefined {
  return useRead(keptDecks, [deckTable.stamp.value]);
}

/**
 * Keeps a deck, in place of the revision that it was made from, if any. With no id it is a new deck. Returns `null` if
 * it could not be saved.
 */
export async function saveDeck(
  { id = newId(), revision = newId(), deck }: Partial<DeckRevision> & Pick<DeckRevision, "deck">,
  replaces?: Omit<DeckRevision, "deck">,
): Promise<KeptDeck | null> {
  let saved: KeptDeck | null = null;
  const isSaved = await deckTable.update((rows) => {
    const others = decksIn(rows).filter((kept) => kept.id === id);
    const same = others.find((kept) => readsTheSame(kept.deck, deck));
    // A clock that is behind must not make this look older than what it follows.
    const savedAt = Math.max(Date.now(), ...others.map((kept) => kept.savedAt + 1));
    saved = same ?? { id, revision: revision in rows ? newId() : revision, savedAt, deck };
    return {
      ...rows,
      ...(replaces && replaces.revision !== saved.revision && removed(rows, replaces)),
      ...(!same && { [saved.revision]: { id, savedAt, deck } }),
    };
  });
  return isSaved ? saved : null;
}

/** Returns whether the deletion was saved. */
export function deleteDeck(kept: KeptDeck): Promise<boolean> {
  return deckTable.update((rows) => ({ ...rows, ...removed(rows, kept) }));
}

function removed(rows: Rows<DeckRow>, { id, revision }: Omit<DeckRevision, "deck">): Rows<DeckRow> {
  return { [revision]: { id: rows[revision]?.id ?? id } };
}
