import { expect, test } from "vitest";
import { cardOf, figuresOf, orientationsOnto, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, legalMoves, placesFor, whyIllegal } from "../../../src/games/matchstix/moves.ts";
import { movesToReach, neighboursOf, pack } from "../../../src/games/matchstix/pack.ts";
import { LINE } from "./table.ts";

const figuresFrom = (card) => legalMoves(sticksOf(card)).map((move) => cardOf(afterMove(sticksOf(card), move)));

// The slow, plain way to orient a figure, to check the quick one against.
const turned = (sticks) => sticks.map(([x, y, way]) => (way === "h" ? [-y, x, "v"] : [-y - 1, x, "h"]));
const mirrored = (sticks) => sticks.map(([x, y, way]) => (way === "h" ? [-x - 1, y, way] : [-x, y, way]));
const allTurns = (sticks) => [sticks, turned(sticks), turned(turned(sticks)), turned(turned(turned(sticks)))];
const allEight = (sticks) => [...allTurns(sticks), ...allTurns(mirrored(sticks))];
function textOf(sticks) {
  const [left, top] = [0, 1].map((axis) => Math.min(...sticks.map((stick) => stick[axis])));
  const texts = sticks.map(([x, y, way]) => `${x - left}${y - top}${way}`);
  return texts.sort().join("");
}

test.each([
  [1, 1],
  [2, 2],
  [3, 5],
  [4, 16],
  [5, 55],
  [6, 222],
])("%i sticks make %i connected figures", (sticks, figures) => {
  expect(figuresOf(sticks)).toHaveLength(figures);
});

test("the 55 cards lie in 372 ways", () => {
  expect(new Set(pack().flatMap((card) => allEight(sticksOf(card)).map(textOf))).size).toBe(372);
});

test("a card's text is the first of its eight in sort order", () => {
  for (const card of pack()) expect(allEight(sticksOf(card)).map(textOf).sort()[0]).toBe(card);
});

test("a card matches the table in any of the eight orientations, anywhere", () => {
  for (const card of pack()) {
    for (const sticks of allEight(sticksOf(card))) {
      const faraway = sticks.map(([x, y, way]) => [x - 4000, y + 77, way]);
      expect(cardOf(faraway)).toBe(card);
      expect(orientationsOnto(card, faraway).length).toBeGreaterThan(0);
    }
  }
});

test("there are 1,664 legal moves, from 22 to 47 a figure", () => {
  const counts = pack().map((card) => figuresFrom(card).length);
  expect([counts.reduce((sum, count) => sum + count), Math.min(...counts), Math.max(...counts)]).toEqual([
    1664, 22, 47,
  ]);
});

test("the straight line has 22 moves, which make 4 figures", () => {
  expect([figuresFrom(LINE).length, new Set(figuresFrom(LINE)).size]).toEqual([22, 4]);
});

test("535 pairs of figures are one move apart, and each figure has 3 to 31 neighbours", () => {
  for (const card of pack()) {
    expect(new Set(neighboursOf(card))).toEqual(new Set(figuresFrom(card).filter((other) => other !== card)));
  }
  const counts = pack().map((card) => neighboursOf(card).length);
  expect([counts.reduce((sum, count) => sum + count) / 2, Math.min(...counts), Math.max(...counts)]).toEqual([
    535, 3, 31,
  ]);
});

test("a move may remake the same figure, as it can for 36", () => {
  expect(pack().filter((card) => figuresFrom(card).includes(card))).toHaveLength(36);
});

test("no two figures are more than four moves apart", () => {
  const apart = [0, 0, 0, 0, 0];
  expect(movesToReach([], pack()[0])).toBe(Infinity);
  for (const from of pack()) for (const to of pack()) apart[movesToReach([to], from)]++;
  expect(apart).toEqual([55, 1070, 1710, 184, 6]);
});

test("the moves that are offered are exactly those that are not refused", () => {
  const range = [-2, -1, 0, 1, 2, 3, 4, 5, 6];
  const everywhere = range.flatMap((x) => range.flatMap((y) => ["h", "v"].map((way) => [x, y, way])));
  for (const sticks of pack().map(sticksOf)) {
    for (const from of sticks) {
      const allowed = everywhere.filter((to) => whyIllegal(sticks, { from, to }) === null);
      expect(placesFor(sticks, from).map(String).sort()).toEqual(allowed.map(String).sort());
    }
  }
});

test("the other four may be apart while a stick is lifted", () => {
  expect(whyIllegal(sticksOf("00h00v01h10h11h"), { from: [0, 0, "v"], to: [2, 0, "v"] })).toBeNull();
});

test("closing a square is allowed", () => {
  expect(whyIllegal(sticksOf("00h00v01h10h20h"), { from: [2, 0, "h"], to: [1, 0, "v"] })).toBeNull();
});
