import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isTooLarge } from "../../../src/protocol/read-message.ts";
import { forTable } from "../../../web/decks/for-table.ts";
import { historyOf, noteLessons, notePair, progressOf, tallyOf } from "../../../web/decks/progress.ts";
import { deckProgress } from "../../../web/kept/kinds/deck-progress.ts";
import { deckOf } from "../../games/match-maker/table.ts";

beforeEach(() => {
  for (const name of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    vi.stubGlobal(name, { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) });
  }
});
afterEach(() => vi.unstubAllGlobals());

const withLessons = (...sizes) => ({
  id: "words",
  deck: {
    ...deckOf(sizes.reduce((sum, size) => sum + size)),
    lessons: sizes.map((pairs, place) => ({ name: `Unit ${place + 1}`, pairs })),
  },
});
const namesIn = ({ lessons }) => lessons?.map(({ name }) => name);

test("a room is sent the first lesson, or those that were last chosen, and no other pair", () => {
  const whole = withLessons(4, 5, 6);
  expect(forTable(whole).pairs).toEqual(whole.deck.pairs.slice(0, 4));
  noteLessons("words", [0, 2, 7]);
  expect(namesIn(forTable(whole))).toEqual(["Unit 1", "Unit 3"]);
  expect(forTable(whole).pairs).toEqual(whole.deck.pairs.toSpliced(4, 5));
});

test("a lesson that is too short to play brings its neighbour", () => {
  const whole = withLessons(1, 5, 4, 2);
  expect(namesIn(forTable(whole))).toEqual(["Unit 1", "Unit 2"]);
  noteLessons("words", [3]);
  expect(namesIn(forTable(whole))).toEqual(["Unit 3", "Unit 4"]);
});

test("a deck with no lessons is sent whole up to 100 pairs, and after that a part at a time", () => {
  expect(forTable({ id: "words", deck: deckOf(100) })).toEqual({ id: "words", ...deckOf(100) });
  expect(forTable({ id: "words", deck: deckOf(120) }).lessons).toEqual([{ name: "Part 1", pairs: 24 }]);
});

test.each([
  ["short", "", 1000],
  ["long", "語".repeat(190), 215],
])("of 10,000 %s pairs, a room is sent what fits, starting with those that are due", (_, more, count) => {
  const pairs = deckOf(10_000).pairs.map((pair) => pair.map((face) => face + more));
  notePair("words", pairs[0], "known");
  notePair("words", pairs[9999], "mistaken");
  const deck = forTable({ id: "words", deck: { title: "Words", pairs, lessons: [{ name: "All", pairs: 10_000 }] } });
  expect(deck.pairs).toEqual([...pairs.slice(1, count), pairs[9999]]);
  expect(isTooLarge(JSON.stringify({ type: "set-deck", deck, history: deck.pairs.map(() => 1e10) }))).toBe(false);
});

test("winning a pair face down says nothing of knowing it, and an edit to the deck keeps the other pairs' progress", () => {
  const { pairs } = deckOf(5);
  for (const [place, standing] of ["known", "mistaken", "played"].entries()) notePair("words", pairs[place], standing);
  for (const pair of pairs.slice(0, 2)) notePair("words", pair, "played");
  expect(tallyOf(progressOf("words"), pairs)).toEqual({ pairs: 5, known: 1, mistaken: 1, played: 1 });
  const edited = { id: "words", pairs: [["new", "nuevo"], pairs[1], pairs[0]] };
  expect(historyOf(edited).map(Math.sign)).toEqual([0, -1, 1]);
});

test("two devices' progress merges pair by pair, and the later entry stands", () => {
  const one = { lessons: [5, [0]], pairs: { a: [1, "mistaken"], b: [9, "known"] } };
  const other = { lessons: [6, [2]], pairs: { a: [2, "known"], b: [8, "mistaken"], c: [3, "played"] } };
  const both = { lessons: [6, [2]], pairs: { a: [2, "known"], b: [9, "known"], c: [3, "played"] } };
  expect([deckProgress.choose(one, other), deckProgress.choose(other, one)]).toEqual([both, both]);
});
