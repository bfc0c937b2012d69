import type { Deck } from "../../src/games/deck.ts";
import { identified } from "./revision.ts";
import { claimBests } from "./version-1.ts";

/** The deck as a room is told it, with the id that its bests go by. */
export function forTable({ id, deck }: { id: string; deck: Deck }): Deck {
  // Version 1 also kept bests for decks that it did not keep: the examples, and those played from a link.
  if (identified(deck).id === id) claimBests([deck]);
  return { ...deck, id };
}
