import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as reviewWords from "#words/match-maker-review";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import { flip, layOut, passTurn } from "../../src/games/match-maker/rules.ts";
import { view } from "../../src/games/match-maker/view.ts";
import { announce, completedAttempt, describeTimeout } from "../../web/games/match-maker/commentary.ts";
import { departures } from "../../web/games/match-maker/departures.ts";
import { cardAfterKey, fitGrid } from "../../web/games/match-maker/layout.ts";
import choices from "../../web/games/match-maker/options.tsx";

const { startingOptions, forDeck } = choices;

const CARDS = ["red star", "red star", "blue boat", "blue boat", "pink ring", "pink ring"];
const players = [
  { id: "a", name: "Ada" },
  { id: "b", name: "Bo" },
];

/** The frame that takes in the `latest` steps at once, after the `earlier` ones. A step is a card or "turn back". */
function frameOf(earlier, latest, auto = false) {
  const play = ({ state, events }, card) => {
    const step = card === "turn back" ? passTurn(state) : flip(state, { card }, auto);
    return { state: step.state, events: [...events, ...step.events] };
  };
  const before = earlier.reduce(play, { state: layOut({ level: "easy" }, ["a", "b"], CARDS, 0), events: [] }).state;
  const { state, events } = latest.reduce(play, { state: before, events: [] });
  return { before: view(before), view: view(state), events };
}

describe("what leaves the board", () => {
  const stars = [0, 1].map((card) => ({ card, picture: "red star", owner: "a" }));

  test("both cards of a match go to their finder, though the view never shows the second", () => {
    expect(departures(frameOf([0], [1]))).toMatchObject(stars);
    expect(departures(frameOf([], [0, 1]))).toMatchObject(stars);
  });

  test("a miss stays while it shows, and then turns back to nobody", () => {
    expect(departures(frameOf([0], [2]))).toEqual([]);
    expect(departures(frameOf([0, 2], ["turn back"])).map(({ owner }) => owner)).toEqual([null, null]);
  });

  test("after a jump there is nothing to animate", () => {
    const jump = { ...frameOf([0], [1]), before: null, events: [] };
    expect([departures(jump), completedAttempt(jump)]).toEqual([[], null]);
  });
});

describe("announcements", () => {
  const heardBy = (you, frame) => announce(frame, { you, players }).join(" ");

  test("a flip is announced with its player, place and picture", () => {
    expect(heardBy("b", frameOf([], [5]))).toBe("Ada flipped B2, pink ring.");
    expect(heardBy("a", frameOf([], [5]))).toBe("You flipped B2, pink ring.");
    expect(heardBy("b", frameOf([], [5], true))).toBe("Time ran out. The clock flipped B2, pink ring.");
  });

  test("a flip by the clock is put in words for the eye too, and no other is", () => {
    expect(describeTimeout(frameOf([], [5], true))).toBe("Time ran out. The clock flipped B2.");
    expect(describeTimeout(frameOf([], [5]))).toBeUndefined();
  });

  test("face up, the clock's card is called by what it shows, and never by the name of its face", async () => {
    await import("../../web/games/match-maker/faces/names.ts");
    const frame = { view: { faces: [] }, events: [{ card: 0, auto: true, text: "[orange cat]" }] };
    expect(describeTimeout(frame)).toBe("Time ran out. The clock flipped orange cat.");
  });

  test("a miss, a match and a combo are each announced once", () => {
    expect(heardBy("b", frameOf([0], [2]))).toBe("Ada flipped C1, blue boat. No match.");
    expect(heardBy("b", frameOf([0, 2], []))).toBe("");
    expect(heardBy("b", frameOf([0], [1]))).toBe("Ada flipped B1, red star. A match! Ada has 1 pair.");
    expect(heardBy("a", frameOf([0, 1, 2], [3]))).toContain("A match, 2 in a row! You have 2 pairs.");
  });
});

test("the review counts one miss, and two misses", () => {
  const text = (node) => (typeof node === "string" ? node : [node.props?.children ?? node].flat().map(text).join(""));
  expect([1, 2].map((count) => text(reviewWords.misses({ count })))).toEqual(["1 miss", "2 misses"]);
});

test("the grid fits any box with room for 24 px targets, and fills it one way or the other", () => {
  const side = fc.integer({ min: 210, max: 3840 });
  const fits = fc.property(side, side, fc.constantFrom(...Object.values(BOARDS)), (width, height, board) => {
    const { cell, gutter } = fitGrid({ width, height }, board.columns, board.rows);
    const spare = Math.min(width - cell.width * board.columns, height - cell.height * board.rows) - gutter;
    expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(24);
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThan(board.rows);
  });
  fc.assert(fits, { seed: 1, numRuns: 500 });
});

test("on a page zoomed in too far for 24 px targets, no card is pushed out of view", () => {
  const { cell, gutter } = fitGrid({ width: 130, height: 150 }, 6, 8);
  expect([gutter + cell.width * 6, gutter + cell.height * 8]).toEqual([128, 150]);
});

test("arrow keys move by one card and stop at the edges", () => {
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown", "Tab"];
  const from = (card) => keys.map((key) => cardAfterKey(key, card, 4, 5));
  expect(from(9)).toEqual([8, 10, 5, 13, 8, 11, 1, 17, undefined]);
  expect(from(0)).toEqual([0, 1, 0, 4, 0, 3, 0, 16, undefined]);
  expect(from(19)).toEqual([18, 19, 15, 19, 16, 19, 3, 19, undefined]);
});

test("remembered options are used where they are valid, and playing alone preselects no clock", () => {
  expect(startingOptions({ level: "hard", clock: "double" }, false)).toEqual({ level: "hard", clock: "double" });
  expect(startingOptions({ level: "hard", clock: "double" }, true)).toEqual({ level: "hard", clock: "off" });
  for (const nonsense of [undefined, null, 7, "hard", { level: "impossible", clock: 3 }]) {
    expect(startingOptions(nonsense, false)).toEqual({ level: "easy", clock: "normal" });
  }
});

test("a deck whose sides differ is offered face up, unless the host has chosen otherwise in this room", () => {
  const [usual, deck] = [
    { level: "easy", clock: "off" },
    { title: "Words", pairs: 30 },
  ];
  expect(forDeck(usual, { deck, options: usual })).toEqual({ ...usual, faceUp: true });
  expect(forDeck(usual, { deck, options: { faceUp: false } })).toEqual({ ...usual, faceUp: false });
  expect(forDeck({ ...usual, faceUp: true }, { deck: { ...deck, twins: true } })).toEqual(usual);
  expect(forDeck({ ...usual, faceUp: true }, {})).toEqual(usual);
});
