// A deck keeps its id for life. Each save makes a new revision of it, which is never changed, only removed.

import * as v from "valibot";
import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { digest } from "../device/ids.ts";

export interface DeckRevision {
  id: string;
  revision: string;
  deck: Deck;
}

export const playableSchema = v.pipe(v.unknown(), v.transform(playableDeck), v.custom<Deck>(Boolean));

/** A deck that comes with no id, as in the first formats, takes one from its content, and so the same on every device. */
export function identified(deck: Deck): DeckRevision {
  const id = digest([deck.title, deck.pairs]);
  return { id, revision: id, deck };
}

export function readsTheSame(one: Deck, other: Deck): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
