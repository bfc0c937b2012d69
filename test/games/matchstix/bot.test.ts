import { expect, test } from "vitest";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { afterMove, movesMatching } from "../../../src/games/matchstix/moves.ts";
import { neighboursOf, pack } from "../../../src/games/matchstix/pack.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { active, deal, ELL, FAR, LINE, MIDDLE_TEE, points, TEE, tableWith } from "./table.ts";

const far = FAR();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The figure that p0 makes, with each of `count` seeds. */
function figuresMade(state, level, count = 30) {
  const decide = (seed) => matchstix.botMove(matchstix.seen(state, "p0"), level, seeded(seed));
  return seeds(count).map((seed) => cardOf(afterMove(state.sticks, decide(seed))));
}

test.each([
  ["easy", 0.4],
  ["medium", 0.75],
  ["hard", 1],
])("%s notices a match %f of the time", (level, share) => {
  const figures = figuresMade(tableWith({ version: "standard" }, [[ELL, far[0]], [far[1]]]), level, 2000);
  expect(Math.abs(figures.filter((figure) => figure === ELL).length / 2000 - share)).toBeLessThan(
    share < 1 ? 0.03 : 1e-9,
  );
});

test("a bot for which every move matches still moves", () => {
  const hand = [LINE, ELL, TEE, MIDDLE_TEE];
  const figures = figuresMade(tableWith({ version: "standard" }, [hand, [far[0]]]), "easy");
  expect(figures.filter((figure) => hand.includes(figure))).toHaveLength(30);
});

test("bots pause about a second and a half", () => {
  expect(matchstix.botPause).toEqual({ least: 1400, most: 1600 });
});

/** The most cards that can be matched one after another, found by trying every move. */
function longestChain(sticks, hand) {
  const lengths = movesMatching(sticks, hand).map((move) => {
    const made = afterMove(sticks, move);
    return (
      1 +
      longestChain(
        made,
        hand.filter((card) => card !== cardOf(made)),
      )
    );
  });
  return Math.max(0, ...lengths);
}

test("in Plus, Hard plays the longest chain there is", () => {
  const lengths = seeds(100).map((seed) => {
    let state = deal({ version: "plus", youngest: "p0" }, 2, seed);
    const longest = longestChain(state.sticks, state.hands[0]);
    while (active(state) === "p0") {
      state = matchstix.move(state, matchstix.botMove(matchstix.seen(state, "p0"), "hard", seeded(seed)), false).state;
    }
    expect(points(state)[0]).toBe(longest);
    return longest;
  });
  expect(new Set(lengths)).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test("in Open Standard, Hard does not make another player's card", () => {
  const state = tableWith({ version: "standard", open: true }, [[far[0]], [far[1]], [LINE, ELL, TEE]]);
  expect(new Set(figuresMade(state, "hard"))).toEqual(new Set([MIDDLE_TEE]));
});

test.each(["standard", "plus"])("in Open %s, Hard leaves the next player no match if it can", (version) => {
  const state = tableWith({ version, open: true }, [[far[0]], [MIDDLE_TEE, far[1]]]);
  for (const theirs of pack().filter(
    (card) => card !== far[0] && card !== LINE && !neighboursOf(LINE).includes(card),
  )) {
    const figures = figuresMade({ ...state, hands: [[far[0]], [theirs]] }, "hard", 3);
    expect(figures.filter((figure) => figure === theirs || neighboursOf(figure).includes(theirs))).toEqual([]);
  }
});

test("Hard bots that block each other in Open Plus still finish", () => {
  for (const seed of seeds(30)) {
    const options = { version: "plus", open: true, rounds: 1 };
    expect(playWithBots(matchstix, { options, levels: ["hard", "hard"], seed }).steps.length).toBeLessThan(300);
  }
});

test("Hard plays Solitary to about five minus points, and never misses four times running", () => {
  const games = seeds(100).map((seed) =>
    playWithBots(matchstix, { options: { version: "solitary" }, levels: ["hard"], seed }),
  );
  expect(games.reduce((sum, { outcome }) => sum + outcome.places[0].score, 0) / games.length).toBeLessThan(5.5);
  expect(Math.max(...games.flatMap(({ steps }) => steps.map(({ state }) => state.movesSinceMatch)))).toBeLessThan(4);
});

// One round a game is the harder test, since more rounds leave less to luck.
test.each([
  ["standard", "medium", "easy"],
  ["standard", "hard", "medium"],
  ["plus", "medium", "easy"],
  ["plus", "hard", "medium"],
])("in %s, %s beats %s in at least 70 of 100 decided games", { timeout: 600_000 }, (version, stronger, weaker) => {
  const decided = seeds(250)
    .map(
      (seed) =>
        playWithBots(matchstix, { options: { version, rounds: 1 }, levels: [stronger, weaker], seed }).outcome.places,
    )
    .filter(([, second]) => second.place === 2);
  expect(decided.filter(([winner]) => winner.member === "p0").length / decided.length).toBeGreaterThanOrEqual(0.7);
});
