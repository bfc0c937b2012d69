import { expect, test } from "vitest";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { movesMatching } from "../../../src/games/matchstix/moves.ts";
import { putDownsOf, reviewPlayers, triesOfHardBot } from "../../../src/games/matchstix/review.ts";
import { seeded } from "../../../src/games/random.ts";
import { playForPar } from "../../../src/games/steps.ts";
import { playWithBots } from "../play.ts";
import { finish } from "./puzzles.ts";

const reviewsOf = (steps) => finish(reviewPlayers(steps));
const stick = ([x, y, direction]) => [Number(x), Number(y), direction];
const sticks = (text) => text.split(" ").map(stick);

// Four sticks lie in a row, and the fifth moves about them.
const withFifth = (fifth) => sticks(`00h 10h 20h 30h ${fifth}`);
const [LINE, ELL, TEE, OFF_TEE] = ["40h", "40v", "20v", "30v"].map((fifth) => cardOf(withFifth(fifth)));
/** Cards that no one move makes from a row of four. */
const [FAR, FARTHER] = ["00h 00v 01h 10v 10h", "00h 10v 11h 21v 22h"].map((text) => cardOf(sticks(text)));

/** A Standard game from the straight line. Each move says where the fifth stick goes, after a "!" if by the clock. */
function stepsOf(hands, moves) {
  const dealt = matchstix.deal({ version: "standard", youngest: "ann" }, ["ann", "ben"], seeded(1));
  const steps = [{ state: { ...dealt, sticks: withFifth("40h"), hands, pile: Array(9).fill(FARTHER) }, events: [] }];
  for (const move of moves) {
    const { state } = steps.at(-1);
    steps.push(matchstix.move(state, { from: state.sticks[4], to: stick(move.slice(-3)) }, move.startsWith("!")));
  }
  return steps;
}

test("a small game gives the figures worked out for it", () => {
  const hands = [
    [ELL, LINE, FAR],
    [TEE, FARTHER],
  ];
  const steps = stepsOf(hands, [
    "40v", // Ann finds her L.
    "30v", // Ben misses his T.
    "40h", // Ann finds her line.
    "20v", // Ben finds his T.
    "30v", // Ann has no match to miss.
  ]);
  expect(reviewsOf(steps)).toEqual([
    { member: "ann", found: 2, helped: 0, given: 0, byClock: 0, longestRun: 2, missed: 0 },
    {
      member: "ben",
      found: 1,
      helped: 0,
      given: 0,
      byClock: 0,
      longestRun: 1,
      missed: 1,
    },
  ]);
  expect(putDownsOf(steps)).toEqual(["ann", null, "ann", "ben", null]);
});

test("a card that the clock's move puts down is counted as that, whoever holds it", () => {
  expect(
    reviewsOf(
      stepsOf(
        [
          [ELL, LINE, FAR],
          [TEE, FARTHER],
        ],
        ["!40v", "!40h"],
      ),
    ),
  ).toMatchObject([
    { found: 0, given: 0, byClock: 2 },
    { found: 0, given: 0, byClock: 0 },
  ]);
});

test("making another's card while your own was there is a match missed, and not one that they found", () => {
  const steps = stepsOf([[ELL], [OFF_TEE, FAR]], ["30v"]);
  expect(reviewsOf(steps)).toMatchObject([
    { found: 0, missed: 1 },
    { found: 0, given: 1, missed: 0 },
  ]);
  expect(putDownsOf(steps)).toEqual(["ben"]);
});

test.each(["!40v", "!30v"])("the clock's move %s is neither found nor missed", (move) => {
  expect(reviewsOf(stepsOf([[ELL, FAR], [FARTHER]], [move]))[0]).toMatchObject({ found: 0, missed: 0 });
});

test.each(["standard", "plus", "solitary"])(
  "in %s, the misses are just those that trying every move finds",
  (version) => {
    const levels = version === "solitary" ? ["easy"] : ["easy", "medium", "hard"];
    const { seats, steps } = playWithBots(matchstix, { options: { version }, levels, seed: 4, timeouts: 0.1 });
    const reviews = reviewsOf(steps);
    seats.forEach((member, seat) => {
      const expected = steps.slice(1).flatMap(({ events: [moved, next] }, step) => {
        const { sticks, hands } = steps[step].state;
        const found = next?.type === "put-down" && next.member === member;
        return moved?.member === member && !moved.auto && !found && movesMatching(sticks, hands[seat]).length
          ? step
          : [];
      });
      expect(reviews[seat].missed).toBe(expected.length);
    });
    expect(reviews[0].missed).toBeGreaterThan(0);
  },
);

test("the Hard bot plays the same pack to its end, the same way every time, and misses no match", () => {
  const dealt = matchstix.deal({ version: "solitary" }, ["ann"], seeded(5));
  const steps = playForPar(matchstix, dealt);
  expect(steps.at(-1).state.packs).toEqual(dealt.packs);
  expect(reviewsOf(steps)).toMatchObject([{ found: 49, missed: 0 }]);
  expect(playForPar(matchstix, dealt)).toEqual(steps);
  expect(finish(triesOfHardBot(dealt))).toEqual(putDownsOf(steps).map(Boolean));
});
