// What makes artwork fit to keep and to show. A room and a move's file both ask here.
import * as v from "valibot";
import { type Artworks, isArtwork, PHOTO_LIMITS } from "./artwork.ts";
import { DECK_LIMITS } from "./deck.ts";
import { cleanFace } from "./deck-checks.ts";
import { DRAWING_LIMITS } from "./drawing.ts";
import { sizeOfPlainJpeg } from "./jpeg.ts";

/** Both cards of a hundred pairs. */
const MOST_IN_DECK = 200;

const nameSchema = v.pipe(v.string(), v.maxLength(DECK_LIMITS.faceCharacters), v.transform(cleanFace));

export const photoSchema = v.object({
  kind: v.literal("photo"),
  jpeg: v.pipe(v.string(), v.check(isPlainPhoto)),
  name: v.optional(nameSchema),
});

const below = (limit: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

const strokeSchema = v.object({
  colour: below(DRAWING_LIMITS.colours),
  points: v.pipe(
    v.array(below(DRAWING_LIMITS.size)),
    v.check(({ length }) => length > 0 && length % 2 === 0),
  ),
});

export const strokesSchema = v.pipe(
  v.array(strokeSchema),
  v.check((strokes) => strokes.reduce((sum, { points }) => sum + points.length, 0) <= 2 * DRAWING_LIMITS.points),
);

/** Only a room says who drew `by` their id, so none is taken from outside. */
const drawingSchema = v.object({
  kind: v.literal("drawing"),
  strokes: strokesSchema,
  name: v.optional(nameSchema),
  artist: v.optional(nameSchema),
});

const artworkSchema = v.variant("kind", [photoSchema, drawingSchema]);

export const faceSchema = v.pipe(v.string(), v.check(isArtwork));

export const artworksSchema: v.GenericSchema<unknown, Artworks> = v.pipe(
  v.record(faceSchema, artworkSchema),
  v.maxEntries(MOST_IN_DECK),
  // A room goes by a face's name to tell whether it must be kept private.
  v.check((all) => Object.entries(all).every(([face, { kind }]) => face.startsWith(`[${kind}:`))),
);

function isPlainPhoto(base64: string): boolean {
  const isSmall = base64.length <= 4 * Math.ceil(PHOTO_LIMITS.bytes / 3);
  const size =
    isSmall && base64.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(base64) && sizeOfPlainJpeg(atob(base64));
  return Boolean(size && size.width === size.height && size.width > 0 && size.width <= PHOTO_LIMITS.pixels);
}
