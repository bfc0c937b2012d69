import * as v from "valibot";
import { describe, expect, test } from "vitest";
import SENTENCES from "#words/refusals";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { whyIllegal } from "../../../src/games/matchstix/moves.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { active, counts, deal, ELL, FAR, make, tableWith } from "./table.ts";

const standard = { version: "standard" };

describe("set-up", () => {
  test.each([2, 3, 4, 5, 6])("one card gives the figure, %i players get five each, and the rest are the pile", (n) => {
    const state = deal(standard, n);
    expect(counts(state)).toEqual(Array(n).fill(5));
    expect(state.pile).toHaveLength(54 - 5 * n);
    expect([...state.hands.flat(), ...state.pile]).not.toContain(cardOf(state.sticks));
  });

  test("each deal is shuffled", () => {
    expect(deal(standard, 2, 1).pile).not.toEqual(deal(standard, 2, 2).pile);
  });

  test("the youngest starts", () => {
    for (let seed = 0; seed < 10; seed++) expect(active(deal({ ...standard, youngest: "p2" }, 4, seed))).toBe("p2");
  });

  test.each([undefined, "nobody"])("with %s as youngest, the start is left to chance", (youngest) => {
    const starters = Array.from({ length: 40 }, (_, seed) => active(deal({ ...standard, youngest }, 3, seed)));
    expect(new Set(starters)).toEqual(new Set(["p0", "p1", "p2"]));
  });

  test("play goes round in seat order", () => {
    const { steps } = playWithBots(matchstix, {
      options: { ...standard, youngest: "p1" },
      levels: EASY_THREE,
      seed: 1,
    });
    expect(steps.slice(0, 5).map(({ state }) => active(state))).toEqual(["p1", "p2", "p0", "p1", "p2"]);
  });

  test("Standard and Plus seat two to six, and suggest a bot or Solitary to one", () => {
    for (const version of ["standard", "plus"]) {
      const { tooFew } = matchstix.seating({ version });
      expect(SENTENCES[tooFew]).toMatch(/Add a bot, or play Solitary/);
      expect(matchstix.seating({ version })).toEqual({ kind: "group", least: 2, most: 6, tooFew });
    }
  });
});

const EASY_THREE = ["easy", "easy", "easy"];

describe("a move", () => {
  const state = tableWith(standard, [FAR().slice(0, 5), FAR().slice(5, 10)]);

  test("takes one stick elsewhere, and the other four keep their coordinates", () => {
    const move = { from: [4, 0, "h"], to: [0, -1, "v"] };
    const step = matchstix.move(state, move, true);
    expect(step.state.sticks).toEqual([...state.sticks.slice(0, 4), move.to]);
    expect(step.events[0]).toEqual({ type: "moved", member: "p0", ...move, auto: true });
  });

  test.each([
    ["of a stick that is not there", [0, 0, "v"], [5, 0, "h"], /no stick there/],
    ["to the same place, which would be a pass,", [0, 0, "h"], [0, 0, "h"], /different place/],
    ["onto another stick", [0, 0, "h"], [1, 0, "h"], /already lies there/],
    ["to a place that touches only where the stick was", [0, 0, "h"], [-1, 0, "h"], /share an end/],
    ["to lie side by side with another", [0, 0, "h"], [2, 1, "h"], /share an end/],
    ["to a huge coordinate", [0, 0, "h"], [1e300, -1e300, "v"], /share an end/],
    ["that splits the figure", [2, 0, "h"], [0, 0, "v"], /in pieces/],
  ])("%s is refused with the reason", (_, from, to, reason) => {
    expect(v.is(matchstix.moveSchema, { from, to })).toBe(true);
    expect(SENTENCES[matchstix.move(state, { from, to }, false).illegal]).toMatch(reason);
  });

  test.each([[[0, 0]], [[0, 0, "h", 0]], [[0.5, 0, "h"]], [["0", 0, "h"]], [[0, 0, "x"]], ["00h"], [null]])(
    "with %j as a stick is malformed",
    (from) => expect(v.is(matchstix.moveSchema, { from, to: [0, 0, "v"] })).toBe(false),
  );

  test("is the only thing that puts a card down: not a deal, a draw or a skip", () => {
    const drew = make({ ...state, pile: [ELL, ...FAR().slice(10)] }, ELL).state;
    expect(drew.hands[0]).toContain(ELL);
    expect(matchstix.skip(drew).state.hands[0]).toContain(ELL);
  });
});

describe("rounds", () => {
  const game = (options) => playWithBots(matchstix, { options, levels: EASY_THREE, seed: 5 });

  test("there are three by default, with a score sheet for 8 seconds between them and none after the last", () => {
    const pauses = game(standard)
      .steps.map(({ state }) => matchstix.pending(state))
      .filter(({ kind }) => kind !== "move");
    const sheet = { kind: "interval", status: "between-rounds", seat: null, duration: 8000 };
    expect(pauses).toEqual([sheet, sheet, expect.objectContaining({ kind: "over" })]);
  });

  test("between rounds the view keeps the finished round, and no move is taken", () => {
    const { state } = game(standard).steps.find((step) => matchstix.pending(step.state).kind === "interval");
    const { round, scores } = matchstix.view(state, null);
    expect(round).toBe(1);
    expect(scores.map(({ byRound }) => byRound)).toEqual(counts(state).map((count) => [count]));
    expect(matchstix.move(state, matchstix.randomMove(state, seeded(1)), false)).toHaveProperty("illegal");
  });

  test("each has a fresh pack, and the start moves on one seat", () => {
    const deals = game({ ...standard, rounds: 4, youngest: "p1" }).steps.filter(({ events }) => events.length === 0);
    expect(deals.map(({ state }) => active(state))).toEqual(["p1", "p2", "p0", "p1"]);
    expect(deals.map(({ state }) => counts(state))).toEqual(Array(4).fill([5, 5, 5]));
    expect(new Set(deals.map(({ state }) => state.pile.join())).size).toBe(4);
  });

  test.each([
    ["standard", Math.min],
    ["plus", Math.max],
  ])("in %s the best total of all rounds wins", (version, best) => {
    const { state, outcome } = game({ version });
    const totals = matchstix.view(state, null).scores.map(({ byRound: [one, two, three] }) => one + two + three);
    expect(new Set(totals).size).toBeGreaterThan(1);
    expect(outcome.places[0]).toEqual({
      member: `p${totals.indexOf(best(...totals))}`,
      score: best(...totals),
      place: 1,
    });
  });
});

describe("options", () => {
  test.each([
    [undefined, null],
    [0, null],
    [30, 30_000],
    [60, 60_000],
    [120, 120_000],
  ])("a clock of %s allows %s ms a move", (clock, allowed) => {
    expect(matchstix.pending(deal({ ...standard, clock })).clock).toBe(allowed);
  });

  test("when the clock runs out, a random legal move is made", () => {
    const state = deal(standard);
    const moves = Array.from({ length: 50 }, (_, seed) => matchstix.randomMove(state, seeded(seed)));
    expect(moves.filter((move) => whyIllegal(state.sticks, move))).toEqual([]);
    expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBeGreaterThan(10);
  });

  test("the host picks 1 to 9 rounds, and options come back as they were sent", () => {
    for (const options of [standard, { ...standard, rounds: 1 }, { version: "plus", rounds: 9, open: true }]) {
      expect(v.parse(matchstix.optionsSchema, options)).toStrictEqual(options);
    }
  });

  test.each([{ rounds: 0 }, { rounds: 10 }, { rounds: 1.5 }, { clock: 45 }, { version: "open" }, { level: "easy" }])(
    "%j is not an option",
    (wrong) => expect(v.is(matchstix.optionsSchema, { ...standard, ...wrong })).toBe(false),
  );
});
