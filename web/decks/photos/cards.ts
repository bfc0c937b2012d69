// A deck of photos as it is edited: a card for each photo, which says what matches it.
import { randomBytes } from "@noble/hashes/utils.js";
import { type Artworks, isPhoto, newFace, type Photo } from "../../../src/games/artwork.ts";
import type { Pair } from "../../../src/games/deck.ts";
import type { DeviceDeck } from "../revision.ts";
import { type Cut, closeImage, firstCut, jpegOf, openImage } from "./cut.ts";
import { isCutShort } from "./cut-short.ts";

export interface PhotoCard {
  /** The face that it had when the editor took it up. Any change to its photo gives it another `face`. */
  key: string;
  face: string;
  photo: Photo;
  /** With neither a word nor the key of a partner, it is its own twin. */
  word?: string | undefined;
  partner?: string | undefined;
  /** What it was cut from. This is never stored, so after a reload there is only the card itself to cut. */
  original?: { file: Blob; cut: Cut } | undefined;
}

export const newPhotoFace = (): string => newFace("photo", () => Number(randomBytes(1)[0]) / 256);

export function cardOf(photo: Photo, face = newPhotoFace()): PhotoCard {
  return { key: face, face, photo };
}

export type FileFault = "cannotDraw" | "cutShort";

export async function cardFrom(file: Blob): Promise<PhotoCard | FileFault> {
  const image = await openImage(file);
  if (!image) return "cannotDraw";
  try {
    if (isCutShort(new Uint8Array(await file.arrayBuffer()))) return "cutShort";
    const cut = firstCut(image);
    return { ...cardOf({ kind: "photo", jpeg: jpegOf(image, cut) }), original: { file, cut } };
  } catch {
    return "cannotDraw";
  } finally {
    closeImage(image);
  }
}

export function cardsIn({ pairs, artwork = {} }: DeviceDeck): PhotoCard[] {
  const cardFor = (face: string, other: string): PhotoCard[] => {
    const photo = artwork[face];
    const match = other === face ? {} : isPhoto(other) ? { partner: other } : { word: other };
    return photo?.kind === "photo" ? [{ ...cardOf(photo, face), ...match }] : [];
  };
  return pairs.flatMap(([one, other]) => [...cardFor(one, other), ...(one === other ? [] : cardFor(other, one))]);
}

export function artworkIn(cards: PhotoCard[]): Artworks {
  return Object.fromEntries(cards.map(({ face, photo }) => [face, photo]));
}

export function pairsOf(cards: PhotoCard[]): Pair[] {
  return cards.flatMap(({ face, word, partner }, place): Pair[] => {
    const other = cards.findIndex(({ key }) => key === partner);
    return other >= 0 && other < place ? [] : [[face, cards[other]?.face ?? word ?? face]];
  });
}

/** Puts a card in place of the one with its key, or else at the end. Its partner's other ties are undone. */
export function withCard(cards: PhotoCard[], card: PhotoCard): PhotoCard[] {
  const tied = cards.map((one) => {
    if (one.key === card.key) return card;
    if (one.key === card.partner) return { ...one, word: undefined, partner: card.key };
    return one.partner && [card.key, card.partner].includes(one.partner) ? { ...one, partner: undefined } : one;
  });
  return tied.includes(card) ? tied : [...tied, card];
}

export function withoutCard(cards: PhotoCard[], card: PhotoCard): PhotoCard[] {
  return withCard(cards, { ...card, partner: undefined }).filter(({ key }) => key !== card.key);
}

/** Two pairs that look the same could not be told apart on a board. */
export function isRepeated(cards: PhotoCard[], { key, photo }: PhotoCard): boolean {
  return cards.some((other) => other.key !== key && other.photo.jpeg === photo.jpeg);
}
