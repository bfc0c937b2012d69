// The artwork that this page can show just now: a room's, a kept deck's or an editor's. A face is only a name, and
// whatever draws one looks it up here.
import { signal } from "@preact/signals";
import { strToU8 } from "fflate";
import { useLayoutEffect } from "preact/hooks";
import type { Artwork, Artworks, Photo } from "../../src/games/artwork.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";

const bySource = new Map<object, Artworks>();
const atHand = signal<Artworks>({});
/** Each photo is loaded as it comes to hand, and is held here, so that a card which turns has it at once. */
const images = new Map<string, HTMLImageElement>();

/** The room whose artwork is at hand, if any. Its drawings are signed by its members. */
export const roomOfArtwork = signal<RoomView | null>(null);

export function artworkOf(face: string): Artwork | undefined {
  return atHand.value[face];
}

export function allAtHand(): Artworks {
  return atHand.peek();
}

/** The address of a photo that is at hand. */
export function urlOf(face: string): string | undefined {
  return artworkOf(face) && images.get(face)?.src;
}

/** Replaces what this `source` had put at hand. */
export function putAtHand(source: object, artwork: Artworks | undefined): void {
  if (artwork) bySource.set(source, artwork);
  else bySource.delete(source);
  const all: Artworks = Object.assign({}, ...bySource.values());
  for (const [face, { src }] of images) {
    if (all[face]) continue;
    URL.revokeObjectURL(src);
    images.delete(face);
  }
  for (const [face, one] of Object.entries(all)) {
    if (one.kind === "photo" && !images.has(face))
      images.set(face, Object.assign(new Image(), { src: URL.createObjectURL(fileOf(one)) }));
  }
  atHand.value = all;
}

/** Keeps artwork at hand for as long as the component is there. */
export function useArtwork(artwork: Artworks | undefined): void {
  useLayoutEffect(() => {
    if (!artwork) return;
    const source = {};
    putAtHand(source, artwork);
    // What replaces it is put at hand first, so that the photos in both are not loaded again.
    return () => queueMicrotask(() => putAtHand(source, undefined));
  }, [artwork]);
}

export function fileOf({ jpeg }: Photo): Blob {
  return new Blob([strToU8(atob(jpeg), true) as Uint8Array<ArrayBuffer>], { type: "image/jpeg" });
}
