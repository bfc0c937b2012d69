import { describe, expect, test } from "vitest";
import SENTENCES from "#words/refusals";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { LETTERS } from "../../../src/games/match-maker/log.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { afterFlips, cardsFrom, orderedTable } from "./table.ts";

const { deal, move, pending, proceed, skip, view } = matchMaker;
const pairsOf = (state) => view(state).scores.map(({ pairs }) => pairs);

describe("the deal", () => {
  test.each([
    ["tiny", 6, 3, 4],
    ["easy", 10, 4, 5],
    ["medium", 18, 6, 6],
    ["hard", 24, 6, 8],
  ])("%s lays %i pairs face down, %i by %i, and each card has exactly one twin", (level, pairs, columns, rows) => {
    const state = deal({ level }, ["ann"], seeded(level));
    expect(view(state)).toMatchObject({ columns, rows, up: [], gone: [] });
    const twins = Object.values(Object.groupBy(state.cards, (picture) => picture));
    expect(twins.map(({ length }) => length)).toEqual(Array(pairs).fill(2));
  });

  test("a card's coordinate is its column's letter and its row's number", () => {
    expect([coordinate(0, 4), coordinate(14, 4), coordinate(20, 6), coordinate(47, 6)]).toEqual([
      "A1",
      "C4",
      "C4",
      "F8",
    ]);
  });

  const deals = Array.from({ length: 3000 }, (_, seed) => deal({ level: "easy" }, ["ann", "ben", "cy"], seeded(seed)));

  test("each deal draws a fresh mix of pictures from a set of at least 48", () => {
    expect(new Set(deals.map(({ cards }) => cards.toSorted().join())).size).toBe(deals.length);
    expect(new Set(deals.flatMap(({ cards }) => cards))).toEqual(new Set(PICTURES));
    expect(new Set(PICTURES).size).toBeGreaterThanOrEqual(48);
  });

  test("each deal is shuffled, so a card's twin is as likely in one place as in another", () => {
    const places = Object.values(Object.groupBy(deals, ({ cards }) => cards.lastIndexOf(cards[0])));
    expect(places).toHaveLength(19);
    // About 158 are expected in each place, give or take 12.
    for (const { length } of places) expect(Math.abs(length - deals.length / 19)).toBeLessThan(50);
  });

  test("the first player is drawn at random", () => {
    const starts = Object.values(Object.groupBy(deals, (state) => pending(state).seat));
    expect(starts).toHaveLength(3);
    for (const { length } of starts) expect(Math.abs(length - 1000)).toBeLessThan(100);
  });
});

describe("a turn", () => {
  test("you flip two cards, one after the other, and everyone sees each", () => {
    const first = move(orderedTable(), { card: 0 }, false);
    const second = move(first.state, { card: 2 }, false);
    const faces = [
      { card: 0, picture: PICTURES[0] },
      { card: 2, picture: PICTURES[1] },
    ];
    expect([...first.events, ...second.events]).toEqual(
      faces.map((face) => ({ type: "flipped", ...face, member: "ann", auto: false })),
    );
    for (const viewer of ["ann", "ben", null]) {
      expect(view(first.state, viewer).up).toEqual(faces.slice(0, 1));
      expect(view(second.state, viewer).up).toEqual(faces);
    }
  });

  test("both flips share a turn number, and a match starts the next", () => {
    const first = move(orderedTable(), { card: 0 }, false);
    expect(first.sameTurn).toBe(true);
    expect(move(first.state, { card: 2 }, false).sameTurn).toBe(true);
    expect(move(first.state, { card: 1 }, false).sameTurn).toBeUndefined();
  });

  test.each([
    ["is face up", 4, "That card is already face up."],
    ["has left the board", 1, "That card is not on the board."],
    ["is before the first", -1, "That card is not on the board."],
    ["is after the last", 20, "That card is not on the board."],
  ])("you cannot flip a card that %s", (_, card, sentence) => {
    expect(SENTENCES[move(afterFlips(orderedTable(), 0, 1, 4), { card }, false).illegal]).toBe(sentence);
  });

  test("a match is worth one point, both cards leave the board, and you go again", () => {
    const state = afterFlips(orderedTable(), 3, 2);
    expect(view(state)).toMatchObject({ gone: [3, 2], up: [], misses: 0 });
    expect(pairsOf(state)).toEqual([1, 0]);
    expect(pending(state)).toMatchObject({ kind: "move", seat: "ann" });
  });

  test("matches in a row are counted without limit, and a miss ends the run", () => {
    expect([2, 4, 20].map((flips) => view(afterFlips(orderedTable(), ...cardsFrom(0, flips))).streak)).toEqual([
      1, 2, 10,
    ]);
    expect(view(afterFlips(orderedTable(), 0, 1, 2, 3, 4, 6)).streak).toBe(0);
  });

  test("a miss stays up for 1.5 seconds, and no flip is taken meanwhile", () => {
    const state = afterFlips(orderedTable(), 0, 2);
    expect(pending(state)).toEqual({ kind: "interval", status: "showing-miss", seat: "ann", duration: 1500 });
    expect(move(state, { card: 1 }, false)).toHaveProperty("illegal");
  });

  test("then the cards turn back where they were, and the turn passes to the next seat", () => {
    let state = orderedTable(["ann", "ben", "cy"]);
    for (const seat of ["ben", "cy", "ann"]) {
      state = proceed(afterFlips(state, 0, 2)).state;
      expect(pending(state)).toMatchObject({ kind: "move", seat });
    }
    expect(view(state)).toMatchObject({ up: [], gone: [], misses: 3 });
    expect(state.cards).toEqual(orderedTable().cards);
  });

  test("alone, the cards turn back after a miss and you go again", () => {
    const { state } = proceed(afterFlips(orderedTable(["ann"]), 0, 2));
    expect(pending(state)).toMatchObject({ kind: "move", seat: "ann" });
    expect(view(state)).toMatchObject({ up: [], misses: 1 });
  });

  test.each([[[]], [[2]], [[2, 4]]])(
    "a player who goes having flipped %j keeps their score, and the turn passes",
    (up) => {
      const { state } = skip(afterFlips(orderedTable(), 0, 1, ...up));
      expect(view(state)).toMatchObject({ up: [], streak: 0 });
      expect(pairsOf(state)).toEqual([1, 0]);
      expect(pending(state)).toMatchObject({ kind: "move", seat: "ben" });
    },
  );
});

describe("the clock", () => {
  test.each([
    ["easy", undefined, 30_000],
    ["medium", undefined, 15_000],
    ["hard", "normal", 15_000],
    ["easy", "double", 60_000],
    ["hard", "double", 30_000],
    ["medium", "off", null],
  ])("%s with the clock %s allows %s ms as a turn starts, after a first card and after a match", (level, clock, ms) => {
    const start = orderedTable(["ann", "ben"], { level, clock });
    for (const flips of [[], [0], [0, 1]]) expect(pending(afterFlips(start, ...flips)).clock).toBe(ms);
  });

  test("when it runs out, any face-down card may be flipped for you, and no other", () => {
    const [state, random] = [afterFlips(orderedTable(), 0, 1, 2), seeded("clock")];
    const flipped = Array.from({ length: 500 }, () => matchMaker.randomMove(state, random).card);
    expect(new Set(flipped)).toEqual(new Set(cardsFrom(3, 20)));
  });

  test("its flip has no other penalty, and if that makes a match the pair is yours", () => {
    const byClock = move(afterFlips(orderedTable(), 0), { card: 1 }, true);
    expect(byClock.events).toMatchObject([{ member: "ann", auto: true }]);
    expect(view(byClock.state)).toEqual(view(afterFlips(orderedTable(), 0, 1)));
    expect(pending(byClock.state).seat).toBe("ann");
  });
});

describe("the end", () => {
  test("the game ends when the last pair leaves the board, and lists everyone from most pairs to fewest", () => {
    const miss = [16, 18];
    const flips = [...cardsFrom(0, 4), ...miss, ...cardsFrom(4, 12), ...miss, ...cardsFrom(12, 19)];
    const oneToGo = afterFlips(orderedTable(["ann", "ben", "cy"]), ...flips);
    expect(pending(oneToGo).kind).toBe("move");
    expect(pending(afterFlips(oneToGo, 19)).outcome.places).toEqual([
      { member: "ben", score: 4, place: 1 },
      { member: "cy", score: 4, place: 1 },
      { member: "ann", score: 2, place: 3 },
    ]);
  });
});

describe("secrets", () => {
  const { steps } = playWithBots(matchMaker, { options: { level: "hard" }, levels: ["easy", "hard"], seed: 1 });

  test("no view names the picture of a card that is face down", () => {
    for (const { state } of steps) {
      const text = JSON.stringify(view(state));
      const named = PICTURES.filter((picture) => text.includes(JSON.stringify(picture)));
      const piled = [...view(state).won.join("")].map((letter) => PICTURES[LETTERS.indexOf(letter)]);
      expect(new Set([...named, ...piled])).toEqual(
        new Set([...state.up, ...state.gone].map((card) => state.cards[card])),
      );
    }
  });

  test("a flip leaves the state before it as it was", () => {
    const state = afterFlips(orderedTable(), 0);
    const before = structuredClone(state);
    for (const card of [1, 2]) skip(move(state, { card }, false).state);
    expect(state).toEqual(before);
  });
});
