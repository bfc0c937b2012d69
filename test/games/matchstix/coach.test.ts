import { describe, expect, test } from "vitest";
import { judge, retryOf } from "../../../src/games/matchstix/coach/judge.ts";
import { accountFor, byImportance, momentsOf } from "../../../src/games/matchstix/coach/moments.ts";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { afterMove, movesMatching } from "../../../src/games/matchstix/moves.ts";
import { ownCards } from "../../../src/games/matchstix/planner.ts";
import { act, begin } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { figuresFrom, isInReach, matchesFrom } from "../../../src/games/matchstix/runs.ts";
import { pick, seeded, shuffled } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { forAnyGame } from "./any-game.ts";
import { finish, solvingMoves } from "./puzzles.ts";
import { ELL, FAR, MIDDLE_TEE, TEE, tableWith } from "./table.ts";

const far = FAR();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const coach = (steps, member = "p0") => finish(momentsOf(steps, member));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const race = { ...matchstix, deal: (_, [seat], random) => matchstix.racing.deal({ cards: 10 }, seat, random) };

const WAYS = [
  ["Solitary", matchstix, { version: "solitary" }, 1],
  ["a race", race, {}, 1],
  ["Standard", matchstix, { version: "standard", rounds: 1 }, 3],
  ["Open Standard", matchstix, { version: "standard", open: true, rounds: 1 }, 3],
  ["Plus", matchstix, { version: "plus", rounds: 1 }, 3],
  ["Open Plus", matchstix, { version: "plus", open: true, rounds: 1 }, 2],
];

describe.each(WAYS)("in %s", (_, game, options, players) => {
  const play = (level, seed, more) =>
    playWithBots(game, { options, levels: Array(players).fill(level), seed, ...more });

  test("the coach finds nothing against a player who follows it, whatever the clock does for them", () => {
    for (const seed of seeds(15)) expect(coach(play("hard", seed, { timeouts: 0.1 }).steps)).toEqual([]);
  });

  test("it says the same when the pile and the hidden hands are shuffled before every move", () => {
    const random = seeded("unseen");
    function withUnseenShuffled(state) {
      const isHidden = (seat) => seat > 0 && !state.options.open;
      const unseen = shuffled([...state.pile, ...state.hands.filter((_, seat) => isHidden(seat)).flat()], random);
      const hands = state.hands.map((hand, seat) => (isHidden(seat) ? unseen.splice(0, hand.length) : hand));
      return { ...state, hands, pile: unseen, packs: state.packs.map(() => "") };
    }
    const found = seeds(6).flatMap((seed) => {
      const { steps } = play("medium", seed);
      const moments = coach(steps);
      expect(coach(steps.map((step) => ({ ...step, state: withUnseenShuffled(step.state) })))).toEqual(moments);
      return moments;
    });
    expect(found.length).toBeGreaterThan(5);
  });
});

/** They take any match. With none, they make any move, or one that brings any card into reach if they `aim`. */
function takerOfAnyMatch(aims) {
  function botMove(seen, _, random) {
    const [figure, hand] = [cardOf(seen.view.sticks), ownCards(seen)];
    const aimed = figuresFrom(figure).filter((next) => aims && matchesFrom(next, hand).length > 0);
    const choices = [matchesFrom(figure, hand), aimed, figuresFrom(figure)].find(({ length }) => length > 0);
    return pick(movesMatching(seen.view.sticks, choices), random);
  }
  return { ...matchstix, botMove };
}

describe("in Solitary", () => {
  const games = (game) =>
    seeds(150).map((seed) => playWithBots(game, { options: { version: "solitary" }, levels: ["hard"], seed }));
  const pointsOf = ({ outcome }) => outcome.places[0].score;
  const planned = sum(games(matchstix).map(pointsOf));

  test.each([
    ["misses at random", false],
    ["aims their misses", true],
  ])("it accounts for 80 to 110 in 100 of what is lost by someone who takes any match and %s", (_, aims) => {
    const played = games(takerOfAnyMatch(aims)).map((game) => ({ points: pointsOf(game), moments: coach(game.steps) }));
    const gap = sum(played.map(({ points }) => points)) - planned;
    // What the player is shown: whole points, and never more than they lost.
    const shown = played.flatMap(({ points, moments }) => {
      const account = accountFor(points, moments);
      expect(sum(account.map(([, share]) => share))).toBe(points);
      return account.map(([cause, share]) => (cause === "draw" ? 0 : share));
    });
    console.info(`The coach accounts for ${sum(shown)} of a gap of ${gap}.`);
    expect(sum(shown) / gap).toBeGreaterThanOrEqual(0.8);
    expect(sum(shown) / gap).toBeLessThanOrEqual(1.1);
  });
});

const verdict = (options, hands, made, rest) => judge(matchstix.seen(tableWith(options, hands, rest), "p0"), made);
/** A card that is one move from the first figure, and from none of the others. */
const onlyAfter = (figure, ...others) =>
  far.find((card) => isInReach(figure, card) && !others.some((other) => isInReach(other, card)));
const afterTee = onlyAfter(MIDDLE_TEE, ELL);

test.each(["solitary", "plus", "standard"])("in %s it finds a missed match", (version) => {
  const hands = version === "solitary" ? [[TEE]] : [[TEE], [far[1]]];
  expect(verdict({ version }, hands, ELL)).toMatchObject({ kind: "missed", bestRun: 1 });
});

test("it finds the order that would have run longer, unless the game ends first", () => {
  const hand = [ELL, MIDDLE_TEE, afterTee];
  expect(verdict({ version: "solitary" }, [hand], MIDDLE_TEE)).toMatchObject({ kind: "order", run: 2, bestRun: 3 });
  expect(verdict({ version: "plus" }, [hand, [far[0]]], MIDDLE_TEE)).toMatchObject({ kind: "order", cost: 1 });
  expect(verdict({ version: "solitary" }, [hand], MIDDLE_TEE, { pile: far.slice(0, 2) })).toBe(null);
});

test("it finds the miss that set up nothing when another would have", () => {
  expect(verdict({ version: "solitary" }, [[afterTee]], ELL)).toEqual({ kind: "set-up", cost: 1, run: 0, bestRun: 1 });
});

test.each([
  ["standard", "puts down a rival's card", [MIDDLE_TEE, far[0]]],
  ["standard", "leaves the next player a match", [afterTee]],
  ["plus", "leaves the next player a match", [afterTee]],
])("in %s it blames a move that %s only if that hand was open", (version, _, theirs) => {
  const hands = [[onlyAfter(far.at(-1), ELL, TEE, MIDDLE_TEE)], theirs, [far[1]]];
  const order = theirs.includes(MIDDLE_TEE) ? [hands[0], hands[2], hands[1]] : hands;
  expect(verdict({ version, open: true }, order, MIDDLE_TEE)).toMatchObject({ kind: "fed" });
  expect(verdict({ version }, order, MIDDLE_TEE)).toBe(null);
});

test("it does not blame passing up a match that would have let the next player go out", () => {
  const hands = [[MIDDLE_TEE, far[0]], [afterTee]];
  expect(verdict({ version: "standard", open: true }, hands, ELL)).toBe(null);
  expect(verdict({ version: "standard" }, hands, ELL)).toMatchObject({ kind: "missed" });
});

test("any moment can be tried again: the move that was made is a dead end, and the line shown is one that it passes", () => {
  const kinds = new Set();
  forAnyGame(({ steps }) => {
    const ranked = byImportance(coach(steps));
    expect(ranked[0]?.cost ?? 0).toBe(Math.max(0, ...ranked.map(({ cost }) => cost)));
    for (const moment of ranked.slice(0, 8)) {
      kinds.add(moment.kind);
      const task = retryOf(moment.seen, moment.made, moment);
      expect(act(task, begin(task), moment.move).status).toBe("dead-end");
      expect(judge(moment.seen, cardOf(afterMove(task.sticks, solvingMoves(task)[0])))).toBe(null);
    }
  });
  expect(kinds).toEqual(new Set(["missed", "order", "set-up", "fed"]));
});
