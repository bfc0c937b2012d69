// Someone's own cards. A deck is text and nothing else, on the wire, in a link and on a device.
import { PICTURES } from "./pictures.ts";

export interface Deck {
  /** Its host's own name for it, by which a device tells what it has kept about this deck from any other's. */
  id?: string | undefined;
  title: string;
  /** Two pairs may share a face, as "big" and "large" share "grande". They are never on a board together. */
  pairs: Pair[];
  /** Of the first faces and of the second, as BCP 47 tags. A side in no known language has "und". */
  languages?: [string, string] | undefined;
  /** Consecutive runs of `pairs`, which cover all of them. */
  lessons?: Lesson[] | undefined;
  /** In a deck of drawings: the word that each is of, by its face. Only a match tells it. */
  subjects?: Record<string, string> | undefined;
}

export interface Lesson {
  /** Within the limits of a title. */
  name: string;
  /** How many pairs it has: one or more. */
  pairs: number;
}

/** What is told of a deck to those who may not see its cards. */
export type DeckLabel = Pick<Deck, "id" | "title">;

export function labelOf({ id, title }: DeckLabel): DeckLabel {
  return { ...(id && { id }), title };
}

/** Two faces that match. Twins have the same face twice. */
export type Pair = [string, string];

/** Characters are as a reader counts them. One may be any number of bytes, so both are limited. */
export const DECK_LIMITS = {
  leastPairs: 3,
  mostPairs: 10_000,
  /** A room is sent only the part of a deck that it may deal, which must also fit in one message. */
  mostPairsInRoom: 1000,
  faceCharacters: 200,
  faceBytes: 2000,
  titleCharacters: 60,
  titleBytes: 1500,
} as const;

/** The face that shows one of our pictures: its name in brackets, such as "[red star]". */
export function faceOfPicture(picture: string): string {
  return `[${picture}]`;
}

/** The picture that a face shows in place of its text, if it does. */
export function pictureOn(face: string): string | undefined {
  return PICTURES.find((picture) => faceOfPicture(picture) === face);
}
