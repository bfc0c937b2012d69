import fc from "fast-check";
import { playableDeck } from "../../../src/games/deck-checks.ts";

const awkward = fc.constantFrom(
  ...`",;|=:#\\Z'+@`,
  " - ",
  " = ",
  "→",
  "[red star]",
  "sep=",
  "#N/A",
  "# ",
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

const languages = fc.constantFrom(undefined, ["en", "zh-Hant"], ["und", "ja"]);

/** No pair is in it twice, and no two lessons have one name, as in any deck that is made from a list. */
export const anyDeck = fc
  .record({
    title: face,
    pairs: fc.array(pair, { minLength: 3, maxLength: 8 }),
    languages,
    names: fc.option(fc.tuple(face, face)),
  })
  .map(({ names, ...deck }) =>
    playableDeck({ ...deck, lessons: names?.map((name, at) => ({ name, pairs: at ? deck.pairs.length - 1 : 1 })) }),
  )
  .filter(Boolean)
  .filter(({ pairs, lessons = [] }) => [pairs, lessons.map(({ name }) => name)].every(areDistinct));

function areDistinct(items) {
  return items.every(Boolean) && new Set(items.map(String)).size === items.length;
}
