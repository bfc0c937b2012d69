// Someone's own cards. A deck is text and nothing else, on the wire, in a link and on a device.
import { PICTURES } from "./pictures.ts";

export interface Deck {
  /** Its host's own name for it, by which a device tells what it has kept about this deck from any other's. */
  id?: string | undefined;
  title: string;
  pairs: Pair[];
}

/** What is told of a deck to those who may not see its cards. */
export type DeckLabel = Pick<Deck, "id" | "title">;

export function labelOf({ id, title }: DeckLabel): DeckLabel {
  return { ...(id && { id }), title };
}

/** Two faces that match. Twins have the same face twice. */
export type Pair = [string, string];

/** A pair whose second card was missed by someone who had seen it, and how often. */
export interface Forgotten {
  pair: Pair;
  times: number;
}

/** Characters are as a reader counts them. The bytes allow for as many family emoji. */
export const DECK_LIMITS = {
  leastPairs: 3,
  mostPairs: 100,
  faceCharacters: 40,
  faceBytes: 1000,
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
