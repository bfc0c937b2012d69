import { faceOfPicture } from "../../../../src/games/deck.ts";
import { drawing, wordForDrawing } from "./drawing.tsx";
import type { FaceKind } from "./kind.ts";
import { missing } from "./missing.tsx";
import { photo } from "./photo.tsx";
import { picture } from "./picture.tsx";
import { word } from "./word.tsx";

/** The first that has a face draws it. */
const KINDS = [wordForDrawing, missing, drawing, photo, picture];

/** Any text that no other kind claims is words. */
export function kindOf(text: string): Omit<FaceKind, "has"> {
  return KINDS.find((kind) => kind.has(text)) ?? word;
}

/** Face down, each pair has been lent a picture. That stands in for artwork which is missing, so the game can go on. */
export function faceOf({ picture, text }: { picture?: string | undefined; text?: string | undefined }): string {
  return !text || (picture && kindOf(text) === missing) ? faceOfPicture(picture ?? "") : text;
}
