import { expect, test } from "vitest";
import {
  act,
  attemptsAfter,
  begin,
  figuresMade,
  marksOf,
  scoreOf,
} from "../../../src/games/matchstix/puzzles/attempt.ts";
import { deadEndOf } from "../../../src/games/matchstix/puzzles/dead-end.ts";
import { AT_THE_FOOT, afterSolving, levelOf } from "../../../src/games/matchstix/puzzles/standing.ts";
import { ordersThatWork } from "./brute-force.ts";
import { ladderTask, solvingMoves, tasksOfDay, wrongMove } from "./puzzles.ts";

const tasks = tasksOfDay("2027-05-25");
const [task] = tasks;
const after = (actions) => attemptsAfter([task], actions)[0];

test("a wrong turn is a dead end at once, which takes only Undo, and is remembered on that move's mark", () => {
  const [first, ...rest] = solvingMoves(task);
  const stuck = after([wrongMove(task, true)]);
  expect(stuck.status).toBe("dead-end");
  expect([first, "hint"].map((action) => act(task, stuck, action))).toEqual([null, null]);

  const solved = after([wrongMove(task, true), "undo", wrongMove(task, false), "undo", first, "hint", ...rest]);
  expect(solved).toMatchObject({ status: "solved", misses: 1 });
  expect(marksOf(solved)).toEqual(["retried", "hinted", "clean"]);
  expect(scoreOf(solved)).toEqual({ slips: 2, hints: 1 });
  expect(act(task, solved, "undo")).toBe(null);
});

test("taking back a right move is free, and a move has three hints", () => {
  const moves = solvingMoves(task);
  expect(scoreOf(after([moves[0], "undo", ...moves]))).toEqual({ slips: 0, hints: 0 });
  expect(scoreOf(after(Array(5).fill("hint"))).hints).toBe(3);
});

test("one list of actions runs through several puzzles, and whatever does not fit is passed over", () => {
  const [one, two] = tasks.map(solvingMoves);
  const damage = [null, 7, "redo", { from: [9, 9, "h"], to: [0, 0, "v"] }, { from: 1 }, "undo"];
  const attempts = attemptsAfter(tasks, [...damage, ...one, ...damage, two[0]]);
  expect(attempts.map(({ status, played }) => [status, played.length])).toEqual([
    ["solved", 3],
    ["open", 1],
    ["open", 0],
  ]);
  expect(scoreOf(...attempts).slips).toBe(0);
});

/** Every choice of the cards that has all of `wanted` in it. */
const choicesWith = (wanted, cards) =>
  cards.reduce(
    (choices, card) => (wanted.includes(card) ? choices : choices.flatMap((some) => [some, [...some, card]])),
    [wanted],
  );

test("what a dead end says of its cards is true, by trying every order", () => {
  const reasons = new Set();
  for (let solved = 0; solved < 200; solved++) {
    const task = solved % 4 ? ladderTask("ladder", 2 + (solved % 7), solved) : ladderTask("set-up", 2, solved);
    const move = wrongMove(task, true) ?? wrongMove(task, false);
    const attempt = act(task, begin(task), move);
    const [figure] = figuresMade(attempt);
    const left = task.cards.filter((card) => card !== figure);
    const canGoDown = (cards) =>
      choicesWith(cards, left).some((cards) => ordersThatWork({ figure, cards }, false).length > 0);
    const { why, cards } = deadEndOf(task, attempt);
    reasons.add(why);
    if (why === "slip") expect(task.cards).not.toContain(figure);
    else expect(canGoDown(left)).toBe(false);
    if (why === "stranded") expect(left.filter((card) => !canGoDown([card]))).toEqual(cards);
    if (why === "either") expect([[cards[0]], [cards[1]], cards].map(canGoDown)).toEqual([true, true, false]);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["slip", "stranded", "either"]));
});

const [CLEAN, SLIPPED, HINTED, LOST] = [
  [0, 0],
  [2, 0],
  [0, 1],
  [3, 0],
].map(([slips, hints]) => ({ slips, hints }));
const climb = (scores) => scores.reduce((standing, score) => afterSolving("ladder", standing, score), AT_THE_FOOT);

test.each([
  ["a first try climbs a step", [CLEAN, CLEAN], 2],
  ["from the third in a row, two", [CLEAN, CLEAN, CLEAN, CLEAN], 6],
  ["a wrong turn or two stays, and ends the run", [CLEAN, CLEAN, SLIPPED, CLEAN], 3],
  ["a hint goes back", [CLEAN, CLEAN, HINTED], 1],
  ["so do three wrong turns, though never below the foot", [CLEAN, LOST, LOST], 0],
])("on the ladder, %s", (_, scores, step) => {
  expect(climb(scores)).toMatchObject({ step, solved: scores.length });
});

test("the top of the ladder goes on for ever, and the best run stays", () => {
  const standing = climb([...Array(100).fill(CLEAN), HINTED]);
  expect(standing).toEqual({ solved: 101, step: 35, inARow: 0, mostInARow: 100 });
  expect(levelOf("ladder", climb(Array(100).fill(CLEAN)))).toBe(11);
});
