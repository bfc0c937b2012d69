import fc from "fast-check";
import { playableDeck } from "../../../src/games/deck-checks.ts";

const awkward = fc.constantFrom(
  ...'",;|=:#\\Z',
  " - ",
  " = ",
  "→",
  "[red star]",
  "sep=",
  "<b>",
  "é",
  "犬",
  "كلب",
  "👩‍👩‍👧",
  "07",
);
const face = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }),
  fc.array(fc.oneof(awkward, fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 4 }).map((bits) => bits.join("")),
);
const pair = fc.oneof(
  fc.tuple(face, face),
  face.map((twin) => [twin, twin]),
);

export const anyDeck = fc
  .record({ title: face, pairs: fc.array(pair, { minLength: 3, maxLength: 8 }) })
  .map(playableDeck)
  .filter(Boolean);
