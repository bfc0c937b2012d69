import { describe, expect, test } from "vitest";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { active, afterTheMove, counts, deal, ELL, FAR, MIDDLE_TEE, make, points, TEE, tableWith } from "./table.ts";

const far = FAR();
const drew = (member, count) => ({ type: "drew", member, count });
const putDown = (member, card) => ({ type: "put-down", member, card });
const roundIsOver = (state) => matchstix.pending(state).kind === "interval";

describe("in Standard", () => {
  const table = (hands, rest) => tableWith({ version: "standard" }, hands, rest);

  test("a match of your own card puts it down, and the turn passes", () => {
    const step = make(table([[ELL, far[0]], [far[1]]]), ELL);
    expect([afterTheMove(step), counts(step.state), active(step.state)]).toEqual([[putDown("p0", ELL)], [1, 1], "p1"]);
  });

  test("a match of another player's card puts theirs down, and you draw nothing", () => {
    const step = make(table([[far[0]], [far[1]], [ELL, far[2]]]), ELL);
    expect([afterTheMove(step), counts(step.state), active(step.state)]).toEqual([
      [putDown("p2", ELL)],
      [1, 1, 1],
      "p1",
    ]);
  });

  test("a move that matches nobody's card draws the top card", () => {
    const step = make(table([[far[0]], [far[1]]], { pile: [far[2], far[3]] }), ELL);
    expect(afterTheMove(step)).toEqual([drew("p0", 1)]);
    expect([step.state.hands[0], active(step.state)]).toEqual([[far[0], far[2]], "p1"]);
  });

  test("an empty hand wins the round, even on another's turn, and each card left is a minus point", () => {
    const before = table([far.slice(0, 3), [far[3]], [ELL]]);
    const { state } = make(before, ELL);
    expect([points(before), roundIsOver(state), points(state)]).toEqual([[0, 0, 0], true, [3, 1, 0]]);
  });

  test("drawing the last card does not end the round, but having to draw from an empty pile does", () => {
    const lastDrawn = make(table([[far[0]], [far[1]]], { pile: [far[2]] }), ELL).state;
    expect(roundIsOver(lastDrawn)).toBe(false);
    const step = make(lastDrawn, TEE);
    expect([afterTheMove(step), roundIsOver(step.state), points(step.state)]).toEqual([[], true, [2, 1]]);
  });

  test("a player who has gone draws for each skipped turn, and still puts down what another matches", () => {
    const skipped = matchstix.skip(table([[ELL], [far[0]]]));
    expect([skipped.events, active(skipped.state)]).toEqual([[drew("p0", 1)], "p1"]);
    expect(afterTheMove(make(skipped.state, ELL))).toEqual([putDown("p0", ELL)]);
  });

  test("a skipped turn with an empty pile ends the round", () => {
    expect(roundIsOver(matchstix.skip(table([[ELL], [far[0]]], { pile: [] })).state)).toBe(true);
  });
});

describe("in Plus", () => {
  const table = (hands, rest) => tableWith({ version: "plus" }, hands, rest);
  const five = far.slice(5, 10);

  test("a match scores at once, and you move again without drawing", () => {
    const step = make(table([[ELL, ...far.slice(0, 4)], five]), ELL);
    expect([afterTheMove(step), points(step.state), active(step.state)]).toEqual([[putDown("p0", ELL)], [1, 0], "p0"]);
  });

  test("a miss ends your turn, and you draw back up to five", () => {
    const step = make(make(make(table([[ELL, TEE, ...far.slice(0, 3)], five]), ELL).state, TEE).state, MIDDLE_TEE);
    expect([afterTheMove(step), counts(step.state), active(step.state)]).toEqual([[drew("p0", 2)], [5, 5], "p1"]);
  });

  test("an empty hand ends your turn, and you draw five", () => {
    const step = make(table([[ELL], five]), ELL);
    expect([afterTheMove(step), active(step.state)]).toEqual([[putDown("p0", ELL), drew("p0", 5)], "p1"]);
  });

  test("nobody puts a card down on another's turn", () => {
    const step = make(table([five, [ELL, ...far.slice(0, 4)]]), ELL);
    expect([afterTheMove(step), counts(step.state), active(step.state)]).toEqual([[], [5, 5], "p1"]);
  });

  test("taking exactly the last card does not end the round, and nor does a miss with a full hand", () => {
    const { state } = make(table([far.slice(0, 4), five], { pile: [far[4]] }), ELL);
    expect([state.pile, roundIsOver(state), roundIsOver(make(state, TEE).state)]).toEqual([[], false, false]);
  });

  test("the round ends when a player cannot draw back up to five, and each card put down is a point", () => {
    const { state } = make(table([[ELL], five], { pile: far.slice(0, 4), points: [4, 2] }), ELL);
    expect(roundIsOver(state)).toBe(true);
    expect(matchstix.view(state, null).scores).toEqual([
      { member: "p0", points: 5, byRound: [5] },
      { member: "p1", points: 2, byRound: [2] },
    ]);
  });

  test("a player who goes in the middle of their turn first draws back up to five", () => {
    const step = matchstix.skip(make(table([[ELL, ...far.slice(0, 4)], five]), ELL).state);
    expect([step.events, points(step.state), active(step.state)]).toEqual([[drew("p0", 1)], [1, 0], "p1"]);
  });
});

describe("in Solitary", () => {
  const solitary = { version: "solitary" };
  const table = (rest) => tableWith(solitary, [[ELL, ...far.slice(0, 4)]], rest);

  test("the host plays one pack with five cards face up, whatever the other options say", () => {
    expect(matchstix.seating(solitary)).toEqual({ kind: "host-alone" });
    const view = matchstix.view(deal({ ...solitary, open: false, rounds: 5, youngest: "p3" }, 1), null);
    expect(view).toMatchObject({ open: true, rounds: 1, pile: 49 });
    expect(view.hands[0].cards).toHaveLength(5);
  });

  test("a match puts the card down, and a new one replaces it at once", () => {
    const step = make(table(), ELL);
    expect([afterTheMove(step), points(step.state)]).toEqual([[putDown("p0", ELL), drew("p0", 1)], [0]]);
  });

  test("each move that matches nothing is one minus point", () => {
    const step = make(table(), TEE);
    expect([afterTheMove(step), points(step.state), counts(step.state)]).toEqual([[], [1], [5]]);
  });

  test("the game ends as the last card is drawn, after 49 matches", () => {
    const { steps, state, outcome } = playWithBots(matchstix, { options: solitary, levels: ["medium"], seed: 2 });
    expect(steps.flatMap(({ events }) => events).filter(({ type }) => type === "put-down")).toHaveLength(49);
    expect([state.pile, counts(state), outcome.places[0].score]).toEqual([[], [5], steps.length - 1 - 49]);
  });

  test.each([
    [0, 5, "outstanding"],
    [6, 10, "very good"],
    [11, 15, "good"],
    [16, 20, "just alright"],
    [21, 900, "room for improvement"],
  ])("%i to %i minus points are rated %s", (least, most, rating) => {
    for (const minus of [least, most]) {
      const { state } = make(table({ pile: [far[4]], points: [minus] }), ELL);
      expect(matchstix.pending(state).outcome).toEqual({ places: [{ member: "p0", score: minus, place: 1 }], rating });
    }
  });

  test("a skipped turn changes nothing", () => {
    expect(matchstix.skip(table())).toEqual({ state: table(), events: [] });
  });

  test("a hint counts as it is taken, once, and leaves the same game as a move that is sent as hinted", () => {
    const taken = matchstix.move(table(), { hint: true }, false);
    expect(taken).toMatchObject({ events: [], sameTurn: true });
    expect(matchstix.view(taken.state, null)).toEqual({ ...matchstix.view(table(), null), hints: 1, hinted: true });
    expect(matchstix.move(taken.state, { hint: true }, false)).toEqual({ illegal: "hint-taken" });
    for (const extra of [{}, { hinted: true }]) {
      expect(make(taken.state, ELL, extra)).toEqual(make(table(), ELL, { hinted: true }));
    }
    expect(matchstix.view(make(taken.state, ELL).state, null)).not.toHaveProperty("hinted");
    const standard = tableWith({ version: "standard" }, [[ELL, TEE], [far[0]]]);
    expect(matchstix.move(standard, { hint: true }, false)).toEqual({ illegal: "no-hints" });
  });

  test("a game with hints has a record that replays, even where the clock made the hinted move", () => {
    const random = seeded("hints");
    let state = matchstix.deal({ version: "solitary" }, ["p0"], random);
    for (let moves = 0; matchstix.pending(state).kind === "move"; moves++) {
      if (moves < 3) ({ state } = matchstix.move(state, { hint: true }, false));
      ({ state } = matchstix.move(state, matchstix.botMove(matchstix.seen(state, "p0"), "hard", random), moves === 1));
    }
    expect(state.hints).toBe(3);
    expect(matchstix.replay(matchstix.record(state), ["p0"]).at(-1).state).toEqual(state);
  });

  test("a move made after a hint is counted, which in other versions it is not", () => {
    expect(matchstix.view(make(table(), ELL, { hinted: true }).state, null).hints).toBe(1);
    expect(matchstix.view(make(table(), ELL).state, null).hints).toBe(0);
    const standard = tableWith({ version: "standard" }, [[ELL, TEE], [far[0]]]);
    expect(matchstix.view(make(standard, ELL, { hinted: true }).state, null).hints).toBe(0);
  });
});

test.each(["standard", "plus"])("Open %s shows every hand to everyone and to the TV", (version) => {
  const state = deal({ version, open: true }, 3);
  expect(matchstix.hasPrivateViews(state)).toBe(false);
  for (const viewer of ["p1", null]) {
    expect(matchstix.view(state, viewer).hands.map(({ cards }) => cards)).toEqual(state.hands);
  }
});
