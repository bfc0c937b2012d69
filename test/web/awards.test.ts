import { expect, test } from "vitest";
import { awardsOf as matchMakerAwards } from "../../web/games/match-maker/awards.ts";
import { awardsOf as matchstixAwards } from "../../web/games/matchstix/awards.ts";

const textOf = (node) =>
  Array.isArray(node) ? node.map(textOf).join("") : node.props ? textOf(node.props.children) : node;
const read = (awards) =>
  awards.map(({ title, figure, holders }) => `${title}: ${holders.map(({ name }) => name)}, ${textOf(figure)}`);

const flipper = (name, remembered, lucky, longestStreak) => ({ player: { name }, remembered, lucky, longestStreak });
const mover = (name, found, missed, longestRun) => ({ player: { name }, found, missed, longestRun });

test("an award goes to whoever has the most, and equals share it", () => {
  expect(read(matchMakerAwards([flipper("Ann", 4, 1, 2), flipper("Ben", 2, 2, 3), flipper("Cy", 4, 0, 1)]))).toEqual([
    "Best memory: Ann,Cy, 4 recalled",
    "Luckiest: Ben, 2 by chance",
    "Longest streak: Ben, 3 in a row",
  ]);
});

test("nobody is luckiest with no luck, and one in a row is no streak", () => {
  expect(read(matchMakerAwards([flipper("Ann", 3, 0, 1), flipper("Ben", 2, 0, 1)]))).toEqual([
    "Best memory: Ann, 3 recalled",
  ]);
  expect(read(matchstixAwards([mover("Ann", 3, 0, 1), mover("Ben", 0, 0, 0)]))).toEqual([
    "Sharpest eye: Ann, 100 % found",
  ]);
});

test("the sharpest eye is not shared by rounding, and 100% means that none was missed", () => {
  expect(read(matchstixAwards([mover("Ann", 200, 1, 5), mover("Ben", 201, 1, 2)]))[0]).toBe(
    "Sharpest eye: Ben, 99 % found",
  );
});

test("alone, only a streak counts", () => {
  expect(read(matchMakerAwards([flipper("Ann", 4, 2, 3)]))).toEqual(["Longest streak: Ann, 3 in a row"]);
  expect(read(matchstixAwards([mover("Ann", 49, 3, 20)]))).toEqual(["Longest run: Ann, 20 in a row"]);
});
