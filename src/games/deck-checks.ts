// What makes a deck fit to play. A room, a link and the page that makes decks all ask here.
import * as v from "valibot";
import { cleanText, fitsIn, isBlank } from "../words/typed.ts";
import { artworkFaces, isArtwork } from "./artwork.ts";
import { DECK_LIMITS, type Deck } from "./deck.ts";

export const deckIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/));

const languageSchema = v.pipe(v.string(), v.maxLength(35), v.regex(/^[a-z]{2,3}(?:-[a-z0-9]{1,8})*$/i));

const lessonSchema = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => shown(name, DECK_LIMITS.titleCharacters, DECK_LIMITS.titleBytes) !== null),
  ),
  pairs: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const subjectSchema = v.pipe(
  v.string(),
  v.check((word) => shown(word, DECK_LIMITS.faceCharacters, DECK_LIMITS.faceBytes) !== null),
);

/** Its shape alone. `problemsOf` says the rest. */
export const deckSchema = v.pipe(
  v.object({
    id: v.optional(deckIdSchema),
    title: v.string(),
    pairs: v.array(v.strictTuple([v.string(), v.string()])),
    languages: v.optional(v.strictTuple([languageSchema, languageSchema])),
    lessons: v.optional(v.array(lessonSchema)),
    subjects: v.optional(v.record(v.pipe(v.string(), v.check(isArtwork)), subjectSchema)),
  }),
  v.forward(
    v.check(({ pairs, lessons }) => !lessons || lessons.reduce((sum, each) => sum + each.pairs, 0) === pairs.length),
    ["lessons"],
  ),
);

/** Pairs are counted from 1, as people count them. Each `code` is also that of a refusal. */
export type DeckProblem =
  | { code: "title-blank" }
  | { code: "title-too-long" | "too-many-pairs"; most: number }
  | { code: "too-few-pairs"; least: number }
  | { code: "face-blank"; pair: number }
  | { code: "face-too-long"; pair: number; most: number };

/** A face or a title as it is shown: on one line, and otherwise as it was typed. */
export function cleanFace(typed: string): string {
  return cleanText(typed.replace(/[\s\u0085]+/g, " ")).replace(/ {2,}/g, " ");
}

export function cleanDeck({ id, title, pairs, languages, lessons, subjects }: Deck): Deck {
  return {
    ...(id && { id }),
    title: cleanFace(title),
    pairs: pairs.map(([one, other]) => [cleanFace(one), cleanFace(other)]),
    ...(languages && { languages }),
    ...(lessons && { lessons: lessons.map(({ name, pairs }) => ({ name: cleanFace(name), pairs })) }),
    ...subjectsOf({ pairs, subjects }),
  };
}

/** One for each drawing that these pairs have, and no others. */
export function subjectsOf({ pairs, subjects }: Pick<Deck, "pairs" | "subjects">): Pick<Deck, "subjects"> {
  const faces = subjects ? artworkFaces({ pairs }) : [];
  return faces[0]
    ? { subjects: Object.fromEntries(faces.map((face) => [face, cleanFace(subjects?.[face] ?? "")])) }
    : {};
}

/** All that is wrong with a deck once it is cleaned, in reading order. Taking only the first does no more work than that. */
export function* problemsOf(
  { title, pairs }: Deck,
  mostPairs: number = DECK_LIMITS.mostPairs,
): Generator<DeckProblem, void> {
  const { leastPairs, faceCharacters, faceBytes, titleCharacters, titleBytes } = DECK_LIMITS;
  const shownTitle = shown(title, titleCharacters, titleBytes);
  if (shownTitle === null) yield { code: "title-too-long", most: titleCharacters };
  else if (isBlank(shownTitle)) yield { code: "title-blank" };
  if (pairs.length < leastPairs) yield { code: "too-few-pairs", least: leastPairs };
  if (pairs.length > mostPairs) yield { code: "too-many-pairs", most: mostPairs };

  for (const [index, faces] of pairs.entries()) {
    const pair = index + 1;
    for (const face of new Set(faces.map((typed) => shown(typed, faceCharacters, faceBytes)))) {
      if (face === null) yield { code: "face-too-long", pair, most: faceCharacters };
      else if (isBlank(face)) yield { code: "face-blank", pair };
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
