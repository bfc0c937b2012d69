// What makes a deck fit to play. A room, a link and the page that makes decks all ask here.
import * as v from "valibot";
import { cleanText, fitsIn, isBlank } from "../words/typed.ts";
import { DECK_LIMITS, type Deck } from "./deck.ts";

export const deckIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/));

/** Its shape alone. `problemsOf` says the rest. */
export const deckSchema = v.object({
  id: v.optional(deckIdSchema),
  title: v.string(),
  pairs: v.array(v.strictTuple([v.string(), v.string()])),
});

/** Pairs are counted from 1, as people count them. Each `code` is also that of a refusal. */
export type DeckProblem =
  | { code: "title-blank" }
  | { code: "title-too-long" | "too-many-pairs"; most: number }
  | { code: "too-few-pairs"; least: number }
  | { code: "face-blank"; pair: number }
  | { code: "face-too-long"; pair: number; most: number }
  /** The `other`, earlier pair has this face too, so nobody could tell which card it matches. */
  | { code: "face-ambiguous"; pair: number; other: number; face: string };

/** A face or a title as it is shown: on one line, and otherwise as it was typed. */
export function cleanFace(typed: string): string {
  return cleanText(typed.replace(/[\s\u0085]+/g, " ")).replace(/ {2,}/g, " ");
}

export function cleanDeck({ id, title, pairs }: Deck): Deck {
  return {
    ...(id && { id }),
    title: cleanFace(title),
    pairs: pairs.map(([one, other]) => [cleanFace(one), cleanFace(other)]),
  };
}

/** All that is wrong with a deck once it is cleaned, in reading order. Taking only the first does no more work than that. */
export function* problemsOf({ title, pairs }: Deck): Generator<DeckProblem, void> {
  const { leastPairs, mostPairs, faceCharacters, faceBytes, titleCharacters, titleBytes } = DECK_LIMITS;
  const shownTitle = shown(title, titleCharacters, titleBytes);
  if (shownTitle === null) yield { code: "title-too-long", most: titleCharacters };
  else if (isBlank(shownTitle)) yield { code: "title-blank" };
  if (pairs.length < leastPairs) yield { code: "too-few-pairs", least: leastPairs };
  if (pairs.length > mostPairs) yield { code: "too-many-pairs", most: mostPairs };

  const firstPairWith = new Map<string, number>();
  for (const [index, faces] of pairs.entries()) {
    const pair = index + 1;
    for (const face of new Set(faces.map((typed) => shown(typed, faceCharacters, faceBytes)))) {
      if (face === null) yield { code: "face-too-long", pair, most: faceCharacters };
      else if (isBlank(face)) yield { code: "face-blank", pair };
      else {
        const other = firstPairWith.get(lookOf(face)) ?? pair;
        firstPairWith.set(lookOf(face), other);
        if (other !== pair) yield { code: "face-ambiguous", pair, other, face };
      }
    }
  }
}

/** For what a link or a device holds: the deck, cleaned, if it is one that can be played. */
export function playableDeck(unchecked: unknown): Deck | null {
  return v.is(deckSchema, unchecked) && problemsOf(unchecked).next().done ? cleanDeck(unchecked) : null;
}

/** `null` if it is too long. Putting a long run of accents in order is slow, so sheer length is refused first. */
function shown(typed: string, characters: number, bytes: number): string | null {
  if (typed.length > bytes) return null;
  const text = cleanFace(typed);
  return fitsIn(text, characters, bytes) ? text : null;
}

/** Capitals tell faces apart, as in Co and CO. Marks that take no room do not. */
function lookOf(face: string): string {
  return face.replace(/[\u00ad\u200b\u2060]|\ufe0e|\ufe0f/g, "");
}
