import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { codeOf, puzzleOfCode } from "../../../src/games/matchstix/puzzles/code.ts";
import { ladderPuzzle, threeOf } from "../../../src/games/matchstix/puzzles/generator.ts";
import { LADDERS } from "../../../src/games/matchstix/puzzles/levels.ts";
import { difficultyOf, hasOneOrder, needsQuietMove, solutionsOf } from "../../../src/games/matchstix/puzzles/solver.ts";
import { allBut, figuresFrom, matchesFrom } from "../../../src/games/matchstix/runs.ts";
import { seeded, shuffled } from "../../../src/games/random.ts";
import { ordersThatWork } from "./brute-force.ts";
import { finish } from "./puzzles.ts";
import pinned from "./samples/puzzles.json";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const daysOf2027 = upTo(365).map((day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
const year = daysOf2027.map((day) => finish(threeOf(day)));
/** Which level a puzzle comes at depends on the player, so these go round them all. */
const thousand = upTo(1000).map((solved) => finish(ladderPuzzle("ladder", solved % LADDERS.ladder.length, solved)));

const ordersOf = (puzzle) =>
  [...new Set(solutionsOf(puzzle).map((line) => String(line.slice(-puzzle.cards.length))))].sort();

function expectOneOrder(puzzle, { cards, quiet = false }) {
  expect(puzzle.cards).toHaveLength(cards);
  expect(ordersThatWork(puzzle, quiet).map(String)).toEqual([ordersOf(puzzle)[0]]);
  if (quiet) expect(ordersThatWork(puzzle, false)).toEqual([]);
}

describe("trying every order, with sticks and moves of its own,", () => {
  test("finds just the solver's one order in a year of dailies", () => {
    for (const three of year)
      for (const [place, puzzle] of three.entries()) expectOneOrder(puzzle, { cards: 3 + place });
  });

  test("and in the ladder's first thousand", () => {
    for (const [solved, puzzle] of thousand.entries())
      expectOneOrder(puzzle, LADDERS.ladder[solved % LADDERS.ladder.length]);
  });

  test.each(["spotting", "order", "set-up"])("and in the practice of %s", (ladder) => {
    for (const solved of upTo(60)) {
      expectOneOrder(finish(ladderPuzzle(ladder, solved % 3, solved)), LADDERS[ladder][solved % 3]);
    }
  });

  test("agrees with the solver on random deals, which have no order, one, or many", () => {
    const random = seeded("deals");
    const counts = upTo(1500).map((deal) => {
      const [figure, ...cards] = shuffled(pack(), random).slice(0, 3 + (deal % 5));
      const orders = ordersThatWork({ figure, cards }, needsQuietMove({ figure, cards })).map(String).sort();
      expect(ordersOf({ figure, cards })).toEqual(orders);
      expect(hasOneOrder({ figure, cards })).toBe(orders.length === 1);
      return Math.min(orders.length, 2);
    });
    expect(new Set(counts)).toEqual(new Set([0, 1, 2]));
  });
});

/** The moves made by one player, who tries what there is in a random order and backs out when stuck. */
function movesOfABlindSearch(puzzle, random) {
  let moves = 0;
  const clears = (choices, cards) =>
    cards.length === 0 ||
    shuffled(choices, random).some((figure) => {
      moves++;
      return clears(matchesFrom(figure, allBut(cards, figure)), allBut(cards, figure));
    });
  const { figure, cards } = puzzle;
  clears(needsQuietMove(puzzle) ? figuresFrom(figure) : matchesFrom(figure, cards), cards);
  return moves;
}

test("each level takes a blind search more moves than the one before, and about as many as its difficulty says", () => {
  const random = seeded("blind");
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
  const measured = LADDERS.ladder.map((_, level) => {
    const puzzles = thousand.filter((_, solved) => solved % LADDERS.ladder.length === level);
    const moves = mean(puzzles.flatMap((puzzle) => upTo(10).map(() => movesOfABlindSearch(puzzle, random))));
    expect(Math.abs(moves / mean(puzzles.map(difficultyOf)) - 1)).toBeLessThan(0.1);
    return moves;
  });
  expect(measured).toEqual(measured.toSorted((one, other) => one - other));
});

test("each day's three go from easy to hard", () => {
  const isRising = ([first, second, third]) => first < second && second < third;
  expect(year.filter((three) => !isRising(three.map(difficultyOf)))).toEqual([]);
});

// People have played these, and sent their links. If one fails, fix the code: never the sample.
describe("for ever,", () => {
  test.each(Object.entries(pinned.days))("%s has the same three", (day, codes) => {
    expect(finish(threeOf(day)).map(codeOf)).toEqual(codes);
  });

  test.each(Object.entries(pinned.links))("the link %s is the same puzzle", (code, puzzle) => {
    expect(puzzleOfCode(code)).toEqual(puzzle);
  });

  test("the whole year and the whole thousand are the same", () => {
    const digestOf = (puzzles) => createHash("sha256").update(JSON.stringify(puzzles)).digest("hex");
    expect({ year: digestOf(year), thousand: digestOf(thousand) }).toEqual(pinned.digests);
  });
});

test("every puzzle has a short link, which is the same in whatever order its cards are given", () => {
  for (const puzzle of thousand) {
    const code = codeOf({ ...puzzle, cards: puzzle.cards.toReversed() });
    expect(code).toMatch(/^[0-9b-df-hj-np-tv-z]{3,11}$/);
    expect(puzzleOfCode(code)).toEqual(puzzle);
  }
});

test("a link with one letter wrong, or with no one order, is no puzzle", () => {
  const codes = Object.keys(pinned.links);
  const mistyped = codes.flatMap((code) =>
    [...code].flatMap((was, at) =>
      allBut([..."07bkxza-"], was).map((letter) => code.slice(0, at) + letter + code.slice(at + 1)),
    ),
  );
  const unsolvable = codeOf({ figure: pack()[0], cards: pack().slice(1, 8) });
  const others = ["", "0", "z".repeat(5000), `0${codes[0]}`, "ladder", "2027-01-01", unsolvable];
  expect([...mistyped, ...others].filter(puzzleOfCode)).toEqual([]);
});
