// A deck on its way from its page to one table. No other table can come upon it.

import type { Deck } from "../../src/games/deck.ts";
import { shortCode } from "../../src/protocol/room-code.ts";
import { tabStore } from "../device/storage.ts";

/** `table` is a room's code, or "device". */
export function bringDeck(table: string, deck: Deck | null): void {
  tabStore.write(`deck:${table}`, deck);
}

/** The room checks it, as it does any deck. */
export function deckBroughtTo(table: string): Deck | null {
  return (tabStore.read(`deck:${table}`) as Deck | undefined) ?? null;
}

/**
 * A deck with artwork waits until the lobby is over. Photos lock a room, and whoever is invited should not have to knock.
 * The room on the device has the code "".
 */
export const atTheTable = (code: string): string => `${shortCode(code)}:table`;
