import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { pictureOn } from "../../../src/games/deck.ts";
import { playableDeck } from "../../../src/games/deck-checks.ts";
import { changeDecks, savedDecks } from "../../../web/device/decks.ts";
import { EXAMPLE_DECKS } from "../../../web/device/example-decks.ts";
import { deviceStore } from "../../../web/device/storage.ts";
import { decodeDeck, encodeDeck } from "../../../web/links/deck.ts";
import { readDraft } from "../../../web/pages/deck/draft.ts";
import { importAll, preview, readLink, writeLink } from "../../../web/pages/move/device-export.ts";
import { anyDeck } from "./any-deck.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
const SAMPLED = {
  title: "Tiere 🐾",
  pairs: [
    ["Eichhörnchen", "リス"],
    ["قطة", "[orange cat]"],
    ["🐙", "🐙"],
  ],
};
const [SUMS, SPANISH, HIRAGANA] = EXAMPLE_DECKS;

/** Node has no localStorage. */
function newDevice(items = {}) {
  const setItem = (key, text) => Object.assign(items, { [key]: text });
  vi.stubGlobal("localStorage", { getItem: (key) => items[key] ?? null, setItem });
}
beforeEach(() => newDevice());
afterAll(() => vi.unstubAllGlobals());

test("the examples can be played, and their pictures are ours", () => {
  expect(EXAMPLE_DECKS.map(playableDeck)).toEqual(EXAMPLE_DECKS);
  expect(SPANISH.pairs.every(([, face]) => pictureOn(face))).toBe(true);
  for (const [sum, answer] of SUMS.pairs) expect(sum.split(" × ").reduce((one, other) => one * other)).toBe(+answer);
});

test("any deck survives its link, whatever a chat adds to the end", () => {
  fc.assert(
    fc.property(anyDeck, fc.constantFrom("", ").", "Enjoy", "%20x", "?utm=1", "-"), (deck, tail) => {
      expect(encodeDeck(deck)).toMatch(/^[A-Za-z0-9-]+$/);
      expect(decodeDeck(encodeDeck(deck) + tail)).toEqual(deck);
    }),
    { seed: 17, numRuns: 150 },
  );
});

test("the largest deck survives its link", () => {
  const marks = fc.sample(fc.integer({ min: 0xe0100, max: 0xe01ef }), { seed: 17, numRuns: 200 * 249 });
  const face = (at) => String.fromCodePoint(0x4e00 + at, ...marks.slice(at * 249, (at + 1) * 249));
  const deck = { title: "Large", pairs: Array.from({ length: 100 }, (_, at) => [face(2 * at), face(2 * at + 1)]) };
  expect(decodeDeck(encodeDeck(deck))).toEqual(deck);
});

test("a link that is not a whole deck says what it is", () => {
  const link = encodeDeck(SAMPLED);
  for (let end = 2; end < link.length; end++) expect(decodeDeck(link.slice(0, end))).toEqual({ fault: "cut-short" });
  expect(decodeDeck(`${link.slice(0, -3)}000`)).toEqual({ fault: "altered" });
  expect(decodeDeck(`2${link.slice(1)}`)).toEqual({ fault: "newer" });
  expect(decodeDeck(encodeDeck({ title: "Few", pairs: [["a", "b"]] }))).toEqual({ fault: "not-a-game" });
  expect(decodeDeck(encodeDeck({ ...SAMPLED, title: "a".repeat(1e6) }))).toEqual({ fault: "not-a-game" });
});

test("a link, kept decks and a draft of the first version open whole", () => {
  expect(decodeDeck(new URL(sample("link-v1.txt")).hash.slice(1))).toEqual(SAMPLED);
  newDevice(JSON.parse(sample("storage-v1.json")));
  expect(savedDecks()).toEqual([SAMPLED]);
  expect(readDraft()).toEqual({
    title: "Pets",
    text: "dog,perro",
    choices: { separator: "comma", rowsAbove: 0, columns: [1, 0] },
    fileName: "pets.csv",
    replaces: SAMPLED,
  });
});

test("a deck is kept once, newest first, and one that this release cannot play is not lost", () => {
  deviceStore.write("decks", [{ later: true }]);
  for (const deck of [SUMS, SPANISH, SUMS]) changeDecks([deck]);
  expect(savedDecks()).toEqual([SUMS, SPANISH]);
  changeDecks([HIRAGANA], [SPANISH]);
  expect(deviceStore.read("decks")).toEqual([HIRAGANA, SUMS, { later: true }]);
});

test("decks move with the rest of a device's things, and join those that are there", () => {
  changeDecks([SAMPLED, SUMS]);
  const { exported } = readLink(writeLink());
  newDevice();
  const namesake = { ...SPANISH, title: SAMPLED.title };
  changeDecks([SUMS, namesake]);
  expect(preview(exported)).toEqual(["1 deck"]);
  expect(importAll(exported)).toBe(true);
  expect(savedDecks()).toEqual([SAMPLED, SUMS, namesake]);
  expect(preview(exported)).toEqual([]);
});
