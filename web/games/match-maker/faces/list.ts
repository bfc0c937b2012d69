import type { FaceKind } from "./kind.ts";
import { picture } from "./picture.tsx";
import { word } from "./word.tsx";

const KINDS = [picture];

/** Any text that no other kind claims is words. */
export function kindOf(text: string): Omit<FaceKind, "has"> {
  return KINDS.find((kind) => kind.has(text)) ?? word;
}
