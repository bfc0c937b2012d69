// A deck of photos has no Save. It is kept from its first photo on, at every change, since a phone may throw a page
// away while its camera is open.
import { signal } from "@preact/signals";
import type { DeviceDeck } from "../revision.ts";
import { deleteDeck, type KeptDeck, keptDecks, saveDeck } from "../store.ts";
import { artworkIn, cardsIn, type PhotoCard, pairsOf } from "./cards.ts";

/** Photos that come one after another share a save. */
const SAVE_AFTER = 300;

/** Decks as they are now, until that is saved. Where storage is blocked, they can still be played from here. */
const unsaved = new Map<string, DeviceDeck>();
/** The revision that each deck's next save replaces. */
const bases = new Map<string, KeptDeck | undefined>();
let saving = Promise.resolve();

export type PhotoDeck = ReturnType<typeof openPhotoDeck>;

export function openPhotoDeck(id: string, kept: KeptDeck | undefined, untitled: string) {
  const opened = unsaved.get(id) ?? kept?.deck;
  const cards = signal(opened ? cardsIn(opened) : []);
  const title = signal(opened?.title ?? untitled);
  const isRefused = signal(false);
  if (!unsaved.has(id)) bases.set(id, kept);

  const deck = (): DeviceDeck => ({ title: title.value, pairs: pairsOf(cards.value), artwork: artworkIn(cards.value) });

  async function save(): Promise<void> {
    const [latest, saved] = [unsaved.get(id), bases.get(id)];
    if (!latest) return;
    if (latest.pairs.length > 0) {
      const revision = await saveDeck({ id, deck: latest }, saved);
      isRefused.value = !revision;
      bases.set(id, revision ?? saved);
    } else isRefused.value = saved !== undefined && !(await deleteDeck(saved));
    if (!isRefused.value && unsaved.get(id) === latest) unsaved.delete(id);
  }

  function saveSoon(): void {
    unsaved.set(id, deck());
    setTimeout(() => (saving = saving.then(save)), SAVE_AFTER);
  }

  return {
    id,
    cards,
    title,
    /** Storage is blocked or full. */
    isRefused,
    deck,
    change(changed: PhotoCard[]): void {
      cards.value = changed;
      saveSoon();
    },
    rename(typed: string): void {
      title.value = typed || untitled;
      saveSoon();
    },
  };
}

/** A deck of any kind, with the changes that have yet to be saved. */
export async function latestDeck(id: string): Promise<DeviceDeck | undefined> {
  return unsaved.get(id) ?? (await keptDecks()).find((kept) => kept.id === id)?.deck;
}
