// The little that the rules and a board both need to know of a face. A page imports it, so it needs no checker.
import { isArtwork } from "../artwork.ts";
import { type Deck, pictureOn } from "../deck.ts";
import { thingOn } from "../drawing.ts";
import type { DeckFace, Side } from "./types.ts";

export function faceOnShow({ languages }: Pick<Deck, "languages">, text: string, side: Side): DeckFace {
  const lang = languages?.[side];
  return { text, side, ...(lang && lang !== "und" && { lang }) };
}

/** About how many Latin letters take as much room, and as long to read. A Chinese or Japanese character counts as two. */
export function lengthOf(face: string): number {
  return face.startsWith("[") && (isArtwork(face) || pictureOn(face) || thingOn(face))
    ? 1
    : face.replace(/[\u2e80-\ud7ff]/g, "..").length;
}
