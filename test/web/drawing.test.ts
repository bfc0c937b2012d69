import fc from "fast-check";
import { expect, test } from "vitest";
import { readCatalogues, readTranslation } from "../../scripts/words/catalogues.js";
import { givesAway } from "../../src/games/drawing.ts";
import { LOOK_ALIKES } from "../../src/games/things.ts";
import { isTooLarge, readMessage } from "../../src/protocol/read-message.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { fitMessage, MOST_STROKES, simplified } from "../../web/room/drawing/fit-message.ts";
import { doodle } from "../support/doodles.ts";

test("every thing to draw has a name in each language, which no other thing has", () => {
  const things = LOOK_ALIKES.flat();
  expect(Object.values(readCatalogues().get("things"))).toEqual(things);
  for (const tag of Object.keys(LANGUAGES).filter((one) => one !== "en")) {
    expect(new Set(Object.values(readTranslation(tag).get("things"))).size, tag).toBe(things.length);
  }
});

test("a stroke loses the points along a straight line, and keeps its corners and a dot", () => {
  expect(simplified({ colour: 1, points: [0, 0, 5.2, 0.3, 10, 0, 10.1, 5, 10, 10] }).points).toEqual([
    0, 0, 10, 0, 10, 10,
  ]);
  expect(simplified({ colour: 1, points: [0, 0, 50, 0, 20, 0] }).points).toEqual([0, 0, 50, 0, 20, 0]);
  expect(simplified({ colour: 1, points: [3.4, 3.6] }).points).toEqual([3, 4]);
});

test("however much is scribbled, every stroke goes in a message that the room takes, with the longest title", () => {
  const point = fc.array(fc.integer({ min: 100, max: 255 }), { minLength: 2, maxLength: 2 });
  const stroke = fc.record({
    colour: fc.nat(7),
    points: fc.array(point, { minLength: 1, maxLength: 60, size: "max" }).map((all) => all.flat()),
  });
  const fits = fc.property(fc.array(stroke, { maxLength: MOST_STROKES, size: "max" }), (strokes) => {
    const text = JSON.stringify({
      type: "drawing",
      prompt: "p".repeat(16),
      strokes: fitMessage(strokes),
      name: "画".repeat(30),
      ref: 9999,
    });
    expect(isTooLarge(text)).toBe(false);
    expect(readMessage(text, "match-maker").message.strokes).toHaveLength(strokes.length);
  });
  fc.assert(fits, { seed: 1, numRuns: 20 });
});

test("an ordinary drawing is sent as it was on the pad", () => {
  const onPad = doodle("giraffe").map((stroke) => simplified(stroke));
  expect(fitMessage(onPad)).toEqual(onPad);
});

test.each([
  ["My CAT!", "cat", true],
  ["On vacation", "cat", false],
  ["Ice-cream time", "ice cream", true],
  ["我的长颈鹿", "长颈鹿", true],
  ["Anything", "🐙", false],
])("the title %s gives %s away: %s", (title, word, tells) => expect(givesAway(title, word)).toBe(tells));
