// The decks on this device, as a list. test/web/deck/samples holds one that every release must open.

import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { deviceStore, tabStore } from "./storage.ts";

const KEY = "decks";

/** Newest first. */
export function savedDecks(): Deck[] {
  return stored().flatMap((deck) => playableDeck(deck) ?? []);
}

export function isSavedDeck(deck: Deck): boolean {
  return savedDecks().some((kept) => keyOfDeck(kept) === keyOfDeck(deck));
}

/** Puts `added` first, once each, and deletes `removed`. Returns whether the change was saved. */
export function changeDecks(added: Deck[], removed: Deck[] = []): boolean {
  const going = new Set([...added, ...removed].map(keyOfDeck));
  // A deck that this release cannot play is left in storage, since a later release may have written it.
  const others = stored().filter((unchecked) => {
    const deck = playableDeck(unchecked);
    return !deck || !going.has(keyOfDeck(deck));
  });
  return deviceStore.write(KEY, [...added, ...others]);
}

/** A deck has no id. Two are the same if they read the same. */
export function keyOfDeck({ title, pairs }: Deck): string {
  return JSON.stringify([title, pairs]);
}

/** The next table that this tab hosts, on the server or on the device, plays with this deck. */
export function bringDeck(deck: Deck | null): void {
  tabStore.write("deck", deck);
}

function stored(): unknown[] {
  const list = deviceStore.read(KEY);
  return Array.isArray(list) ? list : [];
}
