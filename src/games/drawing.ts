// A card that a player drew, and the word that it is of. A page imports this, so it needs no checker.
import type { Pair } from "./deck.ts";
import type { MemberId } from "./game.ts";

export interface Stroke {
  colour: number;
  /** x, y, x, y and so on, each from 0 to 255. One point is a dot. */
  points: number[];
}

export interface Drawing {
  kind: "drawing";
  strokes: Stroke[];
  /** The title that its artist gave it. */
  name?: string | undefined;
  /** Its artist, in the room where it was drawn. */
  by?: MemberId | undefined;
  /** Its artist's name, in a deck that was kept. */
  artist?: string | undefined;
}

export const DRAWING_LIMITS = {
  colours: 8,
  /** The width and the height of the pad. */
  size: 256,
  /** More than fit in a message. It holds the drawings of a kept deck, which come another way, to about the same size. */
  points: 1000,
  nameCharacters: 30,
  nameBytes: 200,
  mostPairs: 50,
  seconds: 120,
} as const;

/** A pair of drawings, or a drawing and its word, with what they are of. */
export interface DrawnPair {
  pair: Pair;
  /** A face. It is empty if a kept deck no longer says. */
  word: string;
}

/** Every pair of a game that is over. */
export interface Gallery {
  pairs: (DrawnPair & { fooled: number })[];
  /** Places in `pairs`. An award that no pair earned is left out. */
  knownSoonest?: number;
  fooledMost?: number;
}

/** The milliseconds for which a match is on show before play is expected to go on. */
export const REVEALED_FOR = 4500;

/** The face that shows one of our things to draw, such as "[word:giraffe]". Each page reads it in its own language. */
export function faceOfThing(thing: string): string {
  return `[word:${thing}]`;
}

export function thingOn(face: string): string | undefined {
  return /^\[word:([a-z ]+)\]$/.exec(face)?.[1];
}

/** Whether a title has the secret word in it. Chinese and Japanese put no spaces between words. */
export function givesAway(title: string, word: string): boolean {
  const spaced = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
      .trim()} `;
  return /[\u2e80-\ud7ff]/.test(word)
    ? title.includes(word)
    : spaced(word) !== "  " && spaced(title).includes(spaced(word));
}
