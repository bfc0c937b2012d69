import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pictureOn } from "../../../src/games/deck.ts";
import { playableDeck } from "../../../src/games/deck-checks.ts";
import { EXAMPLE_DECKS } from "../../../web/decks/examples.ts";
import { decodeDeck, encodeDeck, linkOf } from "../../../web/decks/link.ts";
import { lessonOf } from "../../../web/decks/revision.ts";
import { anyDeck } from "./any-deck.ts";
import { word } from "./lists.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
const SAMPLED = {
  title: "Tiere 🐾",
  pairs: [
    ["Eichhörnchen", "リス"],
    ["قطة", "[orange cat]"],
    ["🐙", "🐙"],
  ],
};
const linkTo = (deck) => encodeDeck({ id: "abc", revision: "def", deck });

test("the examples can be played, and their pictures are ours", () => {
  const decks = EXAMPLE_DECKS.map(({ deck }) => deck);
  const [SUMS, SPANISH] = decks;
  expect(decks.map(playableDeck)).toEqual(decks);
  expect(SPANISH.pairs.every(([, face]) => pictureOn(face))).toBe(true);
  for (const [sum, answer] of SUMS.pairs) expect(sum.split(" × ").reduce((one, other) => one * other)).toBe(+answer);
});

test("any deck survives its link, whatever a chat adds to the end", () => {
  fc.assert(
    fc.property(anyDeck, fc.constantFrom("", ").", "Enjoy", "%20x", "?utm=1", "-"), (deck, tail) => {
      expect(linkTo(deck)).toMatch(/^[A-Za-z0-9-]+$/);
      expect(decodeDeck(linkTo(deck) + tail)).toEqual({ id: "abc", revision: "def", deck });
    }),
    { seed: 17, numRuns: 150 },
  );
});

test("the largest deck that a release could put in a link survives it", () => {
  const marks = fc.sample(fc.integer({ min: 0xe0100, max: 0xe01ef }), { seed: 17, numRuns: 200 * 249 });
  const face = (at) => String.fromCodePoint(0x4e00 + at, ...marks.slice(at * 249, (at + 1) * 249));
  const deck = { title: "Large", pairs: Array.from({ length: 100 }, (_, at) => [face(2 * at), face(2 * at + 1)]) };
  expect(decodeDeck(linkTo(deck)).deck).toEqual(deck);
});

test("a link that is not a whole deck says what it is", () => {
  const link = linkTo(SAMPLED);
  for (let end = 2; end < link.length; end++) expect(decodeDeck(link.slice(0, end))).toEqual({ fault: "cut-short" });
  expect(decodeDeck(`${link.slice(0, -3)}000`)).toEqual({ fault: "altered" });
  expect(decodeDeck(`3${link.slice(1)}`)).toEqual({ fault: "newer" });
  expect(decodeDeck(linkTo({ title: "Few", pairs: [["a", "b"]] }))).toEqual({ fault: "not-a-game" });
  expect(decodeDeck(linkTo({ ...SAMPLED, title: "a".repeat(1e6) }))).toEqual({ fault: "not-a-game" });
});

test("a link of the first version opens whole, with an id that never changes", () => {
  const id = "8dff475fcfbad468";
  expect(decodeDeck(new URL(sample("link-v1.txt")).hash.slice(1))).toEqual({ id, revision: id, deck: SAMPLED });
});

test("a deck that is too long for a link has none, and each of its lessons has one that outlasts an edit", () => {
  const pairs = Array.from({ length: 10_000 }, (_, at) => [word(at), word(at * 7919)]);
  const lessons = Array.from({ length: 100 }, (_, at) => ({ name: `Unit ${at + 1}`, pairs: 100 }));
  const shared = { id: "abc", revision: "def", deck: { title: "Words", pairs, languages: ["en", "es"], lessons } };
  expect(linkOf(shared)).toBeNull();
  const second = decodeDeck(linkOf(lessonOf(shared, 1)));
  expect(second.deck).toEqual({ title: "Unit 2 · Words", pairs: pairs.slice(100, 200), languages: ["en", "es"] });

  const edited = lessonOf({ ...shared, deck: { ...shared.deck, pairs: pairs.with(150, ["new", "nuevo"]) } }, 1);
  expect([edited.id === second.id, edited.revision === second.revision]).toEqual([true, false]);
  expect(lessonOf(shared, 2).id).not.toBe(second.id);
});
