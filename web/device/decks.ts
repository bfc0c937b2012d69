import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { deviceStore } from "./storage.ts";

/** The decks on this device, newest first. */
export function keptDecks(): Deck[] {
  const stored = deviceStore.read("decks");
  return Array.isArray(stored) ? stored.flatMap((deck) => playableDeck(deck) ?? []) : [];
}
