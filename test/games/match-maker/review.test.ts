import { describe, expect, test } from "vitest";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { attemptsOf, perfectAttempts, playPerfectly, reviewPlayers } from "../../../src/games/match-maker/review.ts";
import { layOut } from "../../../src/games/match-maker/rules.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { orderedTable, stepsOf } from "./table.ts";

const smallTable = (cards, seats) => layOut({ level: "easy" }, seats, [...cards], 0);
const verdicts = (...flips) => attemptsOf(stepsOf(orderedTable(), flips)).map(({ verdict }) => verdict);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe("memory and luck", () => {
  test("a match with a twin that nobody had shown is luck, even if the first card had been shown", () => {
    expect(verdicts(0, 1)).toEqual(["lucky"]);
    expect(verdicts(0, 2, 0, 1)).toEqual(["unlucky", "lucky"]);
  });

  test("a match with a twin that anyone had shown is remembered", () => {
    expect(verdicts(0, 2, 1, 0)).toEqual(["unlucky", "remembered"]);
  });

  test("flipping something else when the twin had been shown is a chance missed", () => {
    expect(verdicts(0, 2, 1, 4)).toEqual(["unlucky", "missed"]);
  });

  test("a second flip made by the clock is none of these, whether or not it matches", () => {
    expect(verdicts(0, 2, 1, { auto: 4 }, 1, { auto: 0 }, 6, { auto: 7 }).slice(1)).toEqual(
      Array(3).fill("by-the-clock"),
    );
  });

  test("the player's own second flip counts after a first by the clock", () => {
    expect(verdicts(0, 2, { auto: 1 }, 0)).toEqual(["unlucky", "remembered"]);
  });

  test("a card shown by the clock, or in a turn that was skipped, has been shown", () => {
    expect(verdicts(0, { auto: 2 }, 3, 2)).toEqual(["by-the-clock", "remembered"]);
    expect(verdicts(0, "skip", 1, 0)).toEqual(["remembered"]);
  });

  test("a small game gives the figures worked out for it", () => {
    const turns = [
      [0, 1], // Ann shows A and B.
      [5, 2], // Ben finds the other A and misses it, showing C.
      [5, 0, 3, 8, 6, 2], // Ann remembers A, has D by luck, and misses B.
      [6, 1, 7, 2, 4, { auto: 9 }], // Ben remembers B and C, and the clock gives him E.
    ];
    expect(reviewPlayers(stepsOf(smallTable("ABCDEABCDE", ["ann", "ben"]), turns.flat()))).toEqual([
      { member: "ann", pairs: 2, remembered: 1, lucky: 1, byClock: 0, helped: 0, missed: 1, longestStreak: 2 },
      { member: "ben", pairs: 3, remembered: 2, lucky: 0, byClock: 1, helped: 0, missed: 1, longestStreak: 3 },
    ]);
  });
});

describe("a perfect memory", () => {
  test.each([
    ["AABB", [true, true]],
    ["ABAB", [false, true, true]],
    ["ABCABC", [false, false, true, true, true]],
    ["ABCCBA", [false, true, true, true]],
  ])("that turns up %s has the matches %j", (cards, attempts) => {
    expect(playPerfectly([...cards])).toEqual(attempts);
  });

  test("tries new cards in the order that the player did", () => {
    const table = smallTable("AABB", ["ann"]);
    expect(perfectAttempts(stepsOf(table, [0, 2, 0, 2, 1, 3, 0, 1, 2, 3]))).toEqual([false, true, true]);
    expect(perfectAttempts(stepsOf(table, [3, 2, 1, 0]))).toEqual([true, true]);
  });

  const orders = (cards) =>
    cards.length === 0
      ? [[]]
      : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

  // The expected values are from Velleman and Warrington, "What to expect in a game of memory" (arXiv:1208.4854).
  test.each([
    ["AABB", 8 / 3],
    ["AABBCC", 13 / 3],
  ])("over every order of %s needs exactly the published mean of attempts", (cards, published) => {
    expect(mean(orders([...cards]).map((order) => playPerfectly(order).length))).toBeCloseTo(published, 10);
  });

  test.each([
    ["easy", 15.622],
    ["medium", 28.533],
    ["hard", 38.216],
  ])("over 20,000 %s deals needs the published %f attempts, within sampling error", (level, published) => {
    const random = seeded(level);
    const play = () => playPerfectly(matchMaker.deal({ level }, ["ann"], random).cards).length;
    const attempts = Array.from({ length: 20_000 }, play);
    const measured = mean(attempts);
    const standardError = Math.sqrt(mean(attempts.map((count) => (count - measured) ** 2)) / attempts.length);
    expect(Math.abs(measured - published)).toBeLessThan(3 * standardError);
  });
});

test("a board that a race cut short has a review, wherever it was cut, and a perfect memory did no worse", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { steps } = playWithBots(matchMaker, { options: { level: "easy" }, levels: ["easy"], seed });
    for (let length = 1; length <= steps.length; length++) {
      const played = steps.slice(0, length);
      const pairs = perfectAttempts(played).filter(Boolean).length;
      expect(pairs).toBeGreaterThanOrEqual(reviewPlayers(played)[0].pairs);
    }
  }
});
