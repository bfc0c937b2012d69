import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeCsv } from "../../../web/decks/csv.ts";
import { listOf, withCells, withChoices, withColumn, withRows, withUse } from "../../../web/decks/list-draft.ts";
import { readList } from "../../../web/decks/reader/list.ts";
import { anyDeck } from "./any-deck.ts";
import { leftOutOf, lines, outcomeOf, PETS, pets, read, word } from "./lists.ts";

const SEEDED = { seed: 17, numRuns: 200 };
const typed = (text) => ({ text, choices: {} });

/** Makes each change to a draft in turn, and reads the result. */
const after = (draft, ...changes) => readList(changes.reduce((now, change) => change(now, readList(now)), draft));

test("any deck, opened to be edited, reads back the same", () => {
  fc.assert(
    fc.property(anyDeck, (deck) => {
      const list = readList(listOf(deck));
      expect([outcomeOf(list), list.deck.lessons]).toEqual([deck.pairs, deck.lessons]);
      if (deck.languages) expect(list.languages).toEqual(deck.languages);
    }),
    SEEDED,
  );
});

test("any deck's CSV reads back unchanged, and has no formula under either delimiter", () => {
  fc.assert(
    fc.property(anyDeck, fc.constantFrom("en", "de"), (deck, locale) => {
      const csv = writeCsv(deck, locale);
      expect(read(csv).deck).toEqual(deck);
      const cells = [...Papa.parse(csv).data.flat(), ...csv.split(/[,;]/)];
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    }),
    SEEDED,
  );
});

test("a CSV has a byte-order mark, and the delimiter that Excel expects there", () => {
  const deck = { title: "Pets", pairs: [["=1+1", "żółw"]], languages: ["und", "pl"] };
  expect(writeCsv(deck, "pl")).toBe(`\ufeff"Front [und]";"Back [pl]";"Lesson";"Deck: Pets"\r\n"'=1+1";"żółw"\r\n`);
});

test("in a CSV, a face that a spreadsheet would take for a date or a number stays text, and reads back as typed", () => {
  const pairs = [
    ["1/2", "0.50"],
    ["007", "56"],
    ["'07", "1,-2"],
  ];
  const csv = writeCsv({ title: "Numbers", pairs }, "en");
  expect(csv.split("\r\n").slice(1, 4)).toEqual([`"'1/2","'0.50"`, `"'007","56"`, `"''07","'1,'-2"`]);
  expect(read(csv).deck.pairs).toEqual(pairs);
});

test("what is typed below a table joins its last lesson, and even lessons stay even", () => {
  const lessons = [
    { name: "One", pairs: 2 },
    { name: "Two", pairs: 1 },
  ];
  const list = readList({ ...listOf({ title: "Pets", pairs: PETS, lessons }), text: "fish - pez\ncat - gato\nfox" });
  expect(list.deck).toMatchObject({
    pairs: [...PETS, ["fish", "pez"]],
    lessons: [lessons[0], { name: "Two", pairs: 2 }],
  });
  expect(leftOutOf(list).map(([, reason]) => reason)).toEqual(["repeat", "one-side"]);

  const { deck } = read(lines(80, (at) => `${word(at)},${word(at + 100)}`));
  expect(readList({ ...listOf(deck), text: "fish - pez" }).deck.lessons.map(({ pairs }) => pairs)).toEqual([
    17, 16, 16, 16, 16,
  ]);
});

test("a question about what is typed below a table is answered for that text alone", () => {
  const draft = { ...listOf({ title: "Pets", pairs: PETS }), text: "猫,ねこ,cat\n犬,いぬ,dog\n鳥,とり,bird" };
  const answer = (now, { question }) => withChoices(now, question.answers[1].choices, question.of);
  expect(outcomeOf(after(draft, answer)).slice(2, 4)).toEqual([PETS[2], ["猫", "cat"]]);
});

test("a tap puts a row in or out, and what was read of the others stays", () => {
  const draft = typed(`Pets\nWord,Meaning\n${pets(",")}\nhalf,0,5\nfish`);
  const use = (place, isUsed) => (now, list) => withUse(now, list, [place], isUsed);
  expect(outcomeOf(after(draft, use(2, false)))).toEqual(PETS.slice(1));
  expect(outcomeOf(after(draft, use(6, true)))).toEqual([...PETS, ["fish", "fish"]]);
  expect(outcomeOf(after(draft, use(1, true)))).toEqual([["Word", "Meaning"], ...PETS]);
  expect(outcomeOf(after(draft, use(0, true)))).toEqual([["Pets", "Pets"], ...PETS]);
});

test("a tap on the other side's column swaps the sides, with their languages", () => {
  const list = after(typed(`English,Spanish\n${pets(",")}`), (now, before) => withColumn(now, before, 0, 1));
  expect([list.deck.pairs[0], list.languages]).toEqual([
    ["perro", "dog"],
    ["es", "en"],
  ]);
});

test("one of two twins can become a picture, and the other twins stay", () => {
  const picture = (row, at) => (at === 1 ? withCells(row, { 1: "[orange cat]" }) : row);
  const pairs = outcomeOf(after(typed("sun\ngato\nmoon"), (now, list) => withRows(now, list, picture)));
  expect(pairs.map(String)).toEqual(["sun,sun", "gato,[orange cat]", "moon,moon"]);
});
