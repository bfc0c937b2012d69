// A deck on its way from the page that made it to a table, where the host's screen chooses it.
import type { Deck } from "../../src/games/deck.ts";
import { tabStore } from "./storage.ts";

/** The next table that this tab hosts, on the server or on the device, plays with this deck. */
export function bringDeck(deck: Deck | null): void {
  tabStore.write("deck", deck);
}
