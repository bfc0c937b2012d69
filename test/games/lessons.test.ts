import { expect, test } from "vitest";
import { lessonsOf } from "../../src/games/lessons.ts";
import { deckOf } from "./match-maker/table.ts";

test("a deck splits by its own lessons", () => {
  const { pairs } = deckOf(5);
  const lessons = [
    { name: "Pets", pairs: 2 },
    { name: "Food", pairs: 3 },
  ];
  expect(lessonsOf({ title: "Words", pairs, lessons })).toEqual([
    { name: "Pets", pairs: pairs.slice(0, 2) },
    { name: "Food", pairs: pairs.slice(2) },
  ]);
});

test.each([
  [24, [24]],
  [25, [13, 12]],
  [70, [24, 23, 23]],
])("%i pairs with no lessons split into %j", (count, sizes) => {
  const parts = lessonsOf(deckOf(count)).map(({ pairs }) => pairs);
  expect(parts.map((pairs) => pairs.length)).toEqual(sizes);
  expect(parts.flat()).toEqual(deckOf(count).pairs);
});
