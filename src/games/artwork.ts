// A face that is not text. A deck has only its name, such as "[photo:k3x9q0b7ma]", which the rules pass on like a word.
// What it shows is kept apart, under that name, and never changes.
import type { Deck } from "./deck.ts";
import type { Drawing } from "./drawing.ts";
import { below, type Random } from "./random.ts";

export interface Photo {
  kind: "photo";
  /** In Base64. */
  jpeg: string;
  /** For a screen reader or a voice. */
  name?: string | undefined;
}

export type Artwork = Photo | Drawing;

/** By face. */
export type Artworks = Record<string, Artwork>;

export const PHOTO_LIMITS = {
  bytes: 50_000,
  /** A photo is square. */
  pixels: 640,
  inDeck: 48,
  /** Offered to the host, and not yet taken or refused. */
  waiting: 48,
  waitingOfOne: 12,
  hours: 24,
} as const;

const FACE = /^\[(?:photo|drawing):[a-z0-9]{10}\]$/;

export function isArtwork(face: string): boolean {
  return FACE.test(face);
}

export function isPhoto(face: string): boolean {
  return face.startsWith("[photo:") && isArtwork(face);
}

/** A name is drawn by chance, so it tells nothing of its pair, its maker or when it was made. */
export function newFace(kind: Artwork["kind"], random: Random): string {
  return `[${kind}:${Array.from({ length: 10 }, () => below(36, random).toString(36)).join("")}]`;
}

/** Each face of a deck that is artwork, once. */
export function artworkFaces({ pairs }: Pick<Deck, "pairs">): string[] {
  return [...new Set(pairs.flat().filter(isArtwork))];
}

export function hasPhotos({ pairs }: Pick<Deck, "pairs">): boolean {
  return pairs.some((pair) => pair.some(isPhoto));
}

/** As much of `artwork` as these faces name. */
export function artworkFor(faces: string[], artwork: Artworks): Artworks {
  return Object.fromEntries(faces.flatMap((face) => (artwork[face] ? [[face, artwork[face]]] : [])));
}
