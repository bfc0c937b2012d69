import { expect, test } from "vitest";
import { rank } from "../../src/games/game.ts";

const placesOf = (scores, best) =>
  rank(
    Object.entries(scores).map(([member, score]) => ({ member, score })),
    best,
  ).map(({ member, place }) => `${place} ${member}`);

test("equal scores share a place and the next place is skipped", () => {
  expect(placesOf({ ann: 2, ben: 4, cy: 4 }, "most")).toEqual(["1 ben", "1 cy", "3 ann"]);
  expect(placesOf({ ann: 5, ben: 1, cy: 1, di: 0 }, "most")).toEqual(["1 ann", "2 ben", "2 cy", "4 di"]);
});

test("where minus points count, the fewest come first", () => {
  expect(placesOf({ ann: 2, ben: 4, cy: 2 }, "fewest")).toEqual(["1 ann", "1 cy", "3 ben"]);
});
