// A deck keeps its id for life. Each save makes a new revision of it, which is never changed, only removed.

import * as v from "valibot";
import { type Artworks, artworkFaces, artworkFor } from "../../src/games/artwork.ts";
import { artworksSchema } from "../../src/games/artwork-checks.ts";
import { DECK_LIMITS, type Deck } from "../../src/games/deck.ts";
import { deckSchema, playableDeck } from "../../src/games/deck-checks.ts";
import { checkedDeck } from "../../src/games/match-maker/dealt-deck.ts";
import { characters } from "../../src/words/typed.ts";
import { digest } from "../device/ids.ts";

/** A deck as a device keeps it, with what its faces show if they are not text. */
export interface DeviceDeck extends Deck {
  artwork?: Artworks | undefined;
}

export interface DeckRevision {
  id: string;
  revision: string;
  deck: DeviceDeck;
}

export const playableSchema = v.pipe(v.unknown(), v.transform(playableWithArtwork), v.custom<DeviceDeck>(Boolean));

function playableWithArtwork(unchecked: unknown): DeviceDeck | null {
  const { artwork } = Object(unchecked);
  if (artwork === undefined) return playableDeck(unchecked);
  // Photos are kept from the first one on, before there are enough to play.
  const deck = v.is(deckSchema, unchecked) && checkedDeck(unchecked);
  if (!deck) return null;
  const { success, output } = v.safeParse(artworksSchema, artwork, { abortEarly: true });
  return success ? { ...deck, artwork: artworkFor(artworkFaces(deck), output) } : null;
}

/** A deck that comes with no id, as in the first formats, takes one from its content, and so the same on every device. */
export function identified(deck: Deck): DeckRevision {
  const id = digest([deck.title, deck.pairs]);
  return { id, revision: id, deck };
}

/** One lesson as a deck of its own. Its id outlasts edits, so that a corrected link offers to replace the first. */
export function lessonOf(
  { id, deck: { title, pairs, languages, lessons = [] } }: DeckRevision,
  at: number,
): DeckRevision | undefined {
  const lesson = lessons[at];
  if (!lesson) return undefined;
  const start = lessons.slice(0, at).reduce((sum, each) => sum + each.pairs, 0);
  const deck = {
    title: characters(`${lesson.name} · ${title}`).slice(0, DECK_LIMITS.titleCharacters).join("").trim(),
    pairs: pairs.slice(start, start + lesson.pairs),
    ...(languages && { languages }),
  };
  return { id: digest([id, lesson.name]), revision: digest([id, deck]), deck };
}

export function readsTheSame(one: Deck, other: Deck): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
