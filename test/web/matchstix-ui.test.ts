import { describe, expect, test } from "vitest";
import { cardOf, sticksOf } from "../../src/games/matchstix/figures.ts";
import { matchstix } from "../../src/games/matchstix/index.ts";
import { afterMove, legalMoves, movesMatching } from "../../src/games/matchstix/moves.ts";
import { pack } from "../../src/games/matchstix/pack.ts";
import { boundsOf, middle } from "../../src/games/matchstix/sticks.ts";
import { ratingOf } from "../../src/games/matchstix/versions.ts";
import {
  announce,
  describeRating,
  describeRounds,
  describeScore,
  scoreOf,
  showsScoreSheet,
  tell,
} from "../../web/games/matchstix/commentary.ts";
import { EXAMPLE } from "../../web/games/matchstix/drawings.tsx";
import { minutesFor, movesInRound } from "../../web/games/matchstix/duration.ts";
import { EXERCISES, frameAfter, LEARNER } from "../../web/games/matchstix/exercises.ts";
import { describeCard, figureParts } from "../../web/games/matchstix/figure-words.ts";
import { layOutHands, layOutTvHands } from "../../web/games/matchstix/hands-layout.ts";
import { hintFor } from "../../web/games/matchstix/hints.ts";
import { startingOptions } from "../../web/games/matchstix/options.tsx";
import { AS_DEALT, describePose, mirror, poseOnto, sticksAsHeld, turn } from "../../web/games/matchstix/placing.ts";
import { ELL, FAR, make, TEE, tableWith } from "../games/matchstix/table.ts";
import { playWithBots } from "../games/play.ts";

test("a matched card, posed, lies exactly under the sticks", () => {
  const fromCentre = (sticks) => {
    const { left, top, width, height } = boundsOf(sticks);
    return sticks.map(middle).map(([x, y]) => [x - left - width / 2, y - top - height / 2]);
  };
  const text = (points) => points.map((point) => point.map((n) => Math.round(n * 2) + 0).join()).sort();
  for (const before of pack().map(sticksOf)) {
    for (const sticks of legalMoves(before).map((move) => afterMove(before, move))) {
      const { turn, across, down } = poseOnto(cardOf(sticks), sticks);
      const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
      const posed = fromCentre(sticksOf(cardOf(sticks)))
        .map(([x, y]) => [x * across, y * down])
        .map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
      expect(text(posed)).toEqual(text(fromCentre(sticks)));
    }
  }
});

test("the lesson teaches a plain, a turned and a mirrored match, however each is solved", () => {
  const poses = EXERCISES.map(({ figure, hand }) => {
    const solved = movesMatching(sticksOf(figure), hand).map((move) => afterMove(sticksOf(figure), move));
    return [...new Set(solved.map((sticks) => describePose(poseOnto(cardOf(sticks), sticks))))];
  });
  expect(poses.slice(0, 3)).toEqual([["other"], ["turned"], ["mirrored"]]);
  expect(poses[3]).not.toEqual([]);
});

test("in every exercise the hint leads to a match", () => {
  for (const exercise of EXERCISES) {
    const { view } = frameAfter(exercise, [{ hint: true }]);
    const { from, to, matches } = hintFor(view, LEARNER);
    expect([view.hinted, matches]).toEqual([true, true]);
    expect(frameAfter(exercise, [{ hint: true }, { from, to }]).events[1].type).toBe("put-down");
  }
});

test("every rating has a name", () => {
  const ratings = [0, 6, 11, 16, 21].map(ratingOf);
  expect(ratings.map((rating) => describeRating(rating).toLowerCase())).toEqual(ratings);
});

test("the pictures in the instructions show what they say", () => {
  const poseOf = (figure) => describePose(poseOnto(EXAMPLE.card, sticksOf(figure)));
  expect([poseOf(EXAMPLE.turned), poseOf(EXAMPLE.mirrored)]).toEqual(["turned", "mirrored"]);
  expect(cardOf(afterMove(sticksOf(EXAMPLE.before), EXAMPLE.move))).toBe(EXAMPLE.card);
});

test("a figure is described line by line, and no two cards alike", () => {
  expect(figureParts(sticksOf("55h65h65v66v75h"))).toEqual({ shape: 35, lines: "3 across from B2 and 2 down from C2" });
  expect(new Set(pack().map((card) => describeCard(card).split(": ")[1])).size).toBe(55);
});

describe("what happened is told in words", () => {
  const far = FAR();
  const players = [
    { id: "p0", name: "Sam" },
    { id: "p1", name: "Ada" },
  ];
  const state = tableWith({ version: "standard" }, [
    [TEE, far[0]],
    [ELL, far[1]],
  ]);
  const frameOf = (step, you) => ({
    view: matchstix.view(step.state, you),
    before: matchstix.view(state, you),
    events: step.events,
  });

  test.each([
    ["p1", make(state, ELL), /^Sam’s move matched your card, (turned|mirrored)\.$/],
    ["p0", make(state, ELL), /^Your move matched Ada’s card/],
    [null, make(state, TEE), /^Sam’s move matched their own card/],
    ["p0", make(state, cardOf(state.sticks)), /^Your move matched nothing\. You drew a card\.$/],
    ["p1", matchstix.skip(state), /^Sam was skipped and drew a card\.$/],
  ])("to %s, case %#", (you, step, words) => {
    expect(tell(frameOf(step, you), { you, players })).toMatch(words);
  });

  test("nothing is told of someone who was removed", () => {
    const left = players.map((one) => ({ ...one, name: "—", removed: true }));
    expect(tell(frameOf(matchstix.skip(state), null), { you: null, players: left })).toBe("");
  });

  test("in Plus, making a rival's open card is not said to match nothing", () => {
    const plus = tableWith({ version: "plus", open: true }, [far.slice(0, 5), [ELL]]);
    const told = (you, auto = false) => {
      const step = matchstix.move(plus, movesMatching(plus.sticks, [ELL])[0], auto);
      return tell(frameOf(step, you), { you, players });
    };
    expect(told("p0")).toBe("Your move matched none of your cards.");
    expect(told("p1")).toBe("Sam’s move matched none of their cards.");
    expect(told("p0", true)).toBe("Time ran out. The clock’s move put no card down.");
  });

  test("the last round's score sheet is shown and read out, though the game is over", () => {
    const step = make(tableWith({ version: "standard", rounds: 1 }, [[TEE], [ELL, far[1]]]), TEE);
    const frame = frameOf(step, "p1");
    expect(matchstix.pending(step.state).kind).toBe("over");
    expect(announce(frame, { you: "p1", players })).toContain(
      "Sam put the last card down. Sam: 0 minus points. You: 2 minus points.",
    );
    expect([frame.view, { ...frame.view, version: "solitary" }].map(showsScoreSheet)).toEqual([true, false]);
  });

  test("a listener also hears the new figure and their own new card, but not another's", () => {
    const step = make(state, cardOf(state.sticks));
    const heard = (you) => announce(frameOf(step, you), { you, players }).slice(1);
    const figure = "The figure is shape 40: 5 across from B2.";
    expect(heard("p0")).toEqual([figure, `Your new card is ${describeCard(state.pile[0])}.`]);
    expect(heard("p1")).toEqual([figure]);
  });

  test("two moves in one update are both told", () => {
    const first = make(state, TEE);
    const second = make(first.state, ELL);
    const frame = frameOf({ state: second.state, events: [...first.events, ...second.events] }, null);
    expect(tell(frame, { you: null, players })).toMatch(
      /^Sam’s move matched their own card\. Ada’s move matched their own card, /,
    );
  });

  test("a result says when hints were used", () => {
    expect(describeScore(1, { version: "solitary", hints: 0 })).toBe("1 minus point");
    expect(describeScore(4, { version: "solitary", hints: 2 })).toBe("4 minus points, with 2 hints");
    expect(describeScore(9, { version: "plus", hints: 0 })).toBe("9 points");
  });
});

test.each([
  [{ yours: 5, others: [] }, 44],
  [{ yours: 49, others: [] }, 22],
  [{ yours: 5, others: [5, 5, 5, 5, 5] }, 24],
  [{ yours: 9, others: [9, 9, 9, 9, 9] }, 16],
])("on the smallest phone, hands of %j leave most of the room to the figure, with cards of %i px", (counts, least) => {
  for (const box of [
    { width: 308, height: 450 },
    { width: 362, height: 308 },
  ]) {
    const { side, width, height, card } = layOutHands(box, { ...counts, dealt: 5 }, 16);
    expect(side === "below" ? height / box.height : width / box.width).toBeLessThan(0.5);
    expect(height).toBeLessThanOrEqual(box.height);
    expect(card).toBeGreaterThanOrEqual(least);
  }
});

test.each([[[49, 5]], [[12, 5, 5]], [[14, 3, 3, 3]], [[15, 2, 2, 2, 2, 2]]])(
  "on a TV the largest of the hands %j wraps, and its cards stay near 2 rem or over",
  (counts) => {
    const { card, perRow } = layOutTvHands(counts);
    expect(perRow).toBeLessThan(counts[0]);
    expect(card).toBeGreaterThan(1.9);
  },
);

test("a tall phone lays a hand in two rows of large cards, and a short one in one", () => {
  const cardIn = (height) => layOutHands({ width: 378, height }, { yours: 5, others: [], dealt: 5 }, 16).card;
  expect([cardIn(720), cardIn(540)]).toEqual([126, 75]);
});

test("taps alone show a card in all eight ways, always turning clockwise, and it stays the same card", () => {
  const holds = [AS_DEALT];
  while (holds.length < 8) holds.push(turn(holds.at(-1)));
  const seen = (hold) => figureParts(sticksAsHeld(EXAMPLE.card, hold)).lines;
  expect(new Set(holds.map(seen)).size).toBe(8);
  for (const card of pack()) expect(holds.map((hold) => cardOf(sticksAsHeld(card, hold)))).toEqual(Array(8).fill(card));

  // A stick that points right from the origin points down after a turn. Mirrored it points left, and then up.
  const lies = (hold) => String(sticksAsHeld("00h", hold)[0].map((part) => (part === 0 ? 0 : part)));
  expect([turn(AS_DEALT), mirror(AS_DEALT), turn(mirror(AS_DEALT))].map(lies)).toEqual(["0,0,v", "-1,0,h", "0,-1,v"]);
});

test("a chip leads with cards left in Standard, and with this round's pile in Plus", () => {
  const view = (version, round, points, byRound) => ({
    version,
    round,
    rounds: 3,
    hands: [{ member: "a", count: 4 }],
    scores: [{ member: "a", points, byRound }],
  });
  const chip = (...state) => Object.values(scoreOf(view(...state), "a"));
  expect(chip("standard", 1, 0, [])).toEqual([4, "cards left"]);
  expect(chip("standard", 2, 3, [3])).toEqual([4, "left, total −3"]);
  expect(chip("plus", 1, 1, [])).toEqual([1, "card won"]);
  expect(chip("plus", 2, 12, [10])).toEqual([2, "won, total 12"]);
  expect(chip("plus", 2, 15, [10, 5])).toEqual([5, "won, total 15"]);
  expect(describeRounds(view("plus", 3, 15, [10, 5, 0]), "a")).toContain("10 + 5 + 0");
});

test.each([
  ["standard", 2],
  ["standard", 6],
  ["plus", 2],
  ["plus", 6],
])("a round of %s for %i takes Medium bots within a third of the moves that the table expects", (version, seats) => {
  const play = (_, seed) =>
    playWithBots(matchstix, { options: { version, rounds: 1 }, levels: Array(seats).fill("medium"), seed });
  const moves = Array.from({ length: 20 }, play).reduce((sum, { steps }) => sum + steps.length - 1, 0) / 20;
  expect(Math.abs(moves / movesInRound(version, seats) - 1)).toBeLessThan(1 / 3);
});

test("rounds are quicker with bots", () => {
  const [person, bot] = [{ bot: null }, { bot: "easy" }];
  expect([minutesFor("standard", 3, [person, person]), minutesFor("standard", 1, [person, bot])]).toEqual([30, 6]);
});

test("remembered options are kept only where they are valid, and alone means Solitary", () => {
  const plus = { version: "plus", open: true, rounds: 9, clock: 60 };
  expect(startingOptions({ ...plus, youngest: "a" }, false)).toEqual(plus);
  expect(startingOptions(plus, true).version).toBe("solitary");
  for (const junk of [null, "plus", { version: "x", open: 1, rounds: 10, clock: "30" }]) {
    expect(startingOptions(junk, false)).toEqual({ version: "standard", open: false, rounds: 1, clock: 0 });
  }
});
