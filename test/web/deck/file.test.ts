import fc from "fast-check";
import { expect, test } from "vitest";
import { LARGEST_FILE, openFile } from "../../../web/decks/reader/file.ts";
import { readList } from "../../../web/decks/reader/list.ts";
import { leftOutOf, lines, outcomeOf, PETS, word } from "./lists.ts";
import { inline, rowsOfText, workbookOf, zipOf } from "./workbooks.ts";

const open = (bytes) => openFile(new Blob([bytes]));
const listIn = async (bytes, version = 0) => readList((await open(bytes)).versions[version].source);
const run = (text, position) => `<r><rPr><vertAlign val="${position}"/></rPr><t>${text}</t></r>`;

test.for([
  ['<c t="s"><v>0</v></c>', "R&D"],
  ['<c t="s"><v>1</v></c>', "漢字 two"],
  ['<c t="s"><v>2</v></c>', "10²"],
  ['<c t="s"><v>3</v></c>', "H₂O^(q)"],
  ["<c><v>0.30000000000000004</v></c>", "0.3"],
  ['<c s="1"><v>7</v></c>', "007"],
  ['<c s="2"><v>0.75</v></c>', "3/4"],
  ['<c s="3"><v>45352</v></c>', "1 March 2024"],
  ['<c s="4"><v>45352</v></c>', "2024-03-01"],
  ['<c s="5"><v>0.25</v></c>', "25%"],
  ['<c s="6"><v>0.5625</v></c>', "13:30"],
  ...[7, 8, 9, 10, 11].map((style) => [`<c s="${style}"><v>45352</v></c>`, "2024-03-01"]),
  ['<c s="12"><v>0.5625</v></c>', "13:30"],
  ["<c><f>7*8</f><v>56</v></c>", "56"],
  ['<c t="str"><f>A1</f><v>two_x000D_\ndogs</v></c>', "two dogs"],
  ["<c><f>7*8</f></c>", "=7*8"],
  ['<c t="b"><v>1</v></c>', "TRUE"],
  [inline('"a"\tb_x000D_\nc'), '"a" b c'],
  [inline("&lt;b>bold&lt;/b>"), "<b>bold</b>"],
])("the cell %s is shown as %s", async ([cell, shown]) => {
  const bytes = workbookOf([{ name: "One", rows: `<row>${inline("dog")}${cell}</row>` }], {
    strings: [
      "<t>R&amp;D</t>",
      "<r><t>漢字</t></r><r><t> two</t></r><rPh><t>カンジ</t></rPh>",
      run("10", "baseline") + run("2", "superscript"),
      `<r><t>H</t></r>${run("2", "subscript")}<r><t>O</t></r>${run("q", "superscript")}`,
    ],
    formats: ["000", 12, "d mmmm yyyy", 14, 9, 20, 27, 31, 50, 55, 58, 32],
  });
  expect(outcomeOf(await listIn(bytes))).toEqual([["dog", shown]]);
});

test("hidden columns, hidden rows and errors are left out, and named by the sheet's own numbers", async () => {
  const rows =
    rowsOfText(PETS.map((pair, at) => [word(at), ...pair])) +
    `<row r="7" hidden="1">${["x", "fish", "pez"].map(inline).join("")}</row>` +
    `<row>${inline("y")}${inline("fox")}<c t="e"><v>#N/A</v></c></row>`;
  const columns = '<cols><col min="1" max="1" hidden="true"/><col min="9" max="16384" hidden="1"/></cols>';
  const list = await listIn(workbookOf([{ name: "Pets", rows, columns }]));
  expect([outcomeOf(list), list.table.hiddenColumns]).toEqual([PETS, [0]]);
  expect(leftOutOf(list)).toEqual([
    [7, "hidden"],
    [8, "error"],
  ]);
});

test("400,000 empty cells with a style, and a note in the far corner, count for nothing", async () => {
  const empty = (row) => lines(100, (at) => `<c r="A${String.fromCharCode(65 + (at % 26))}${row}" s="1"/>`);
  const rows = lines(
    4000,
    (at) => `<row r="${at + 1}">${at < 80 ? inline(word(at)) + inline(word(at + 100)) : ""}${empty(at + 1)}</row>`,
  );
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(outcomeOf(await listIn(workbookOf([{ name: "One", rows: rows + far }])))).toHaveLength(80);
});

test("the sheets that could make a deck are offered, and then all of them as lessons", async () => {
  const headed = (pairs) => rowsOfText([["Word", "Meaning"], ...pairs]);
  const bytes = workbookOf([
    { name: "Cover", rows: rowsOfText([["Made for class 4"]]) },
    { name: "Pets", rows: headed(PETS) },
    { name: "Secret", rows: headed(PETS), state: "hidden" },
    { name: "Sky", rows: headed(["sun", "moon", "star"].map((one) => [one, one.toUpperCase()])) },
  ]);
  expect((await open(bytes)).versions.map(({ name }) => name)).toEqual(["Pets", "Sky", undefined]);
  expect(outcomeOf(await listIn(bytes))).toEqual(PETS);
  const all = await listIn(bytes, 2);
  expect(outcomeOf(all).slice(2, 4)).toEqual([PETS[2], ["sun", "SUN"]]);
  expect(all.deck.lessons).toEqual(["Pets", "Sky"].map((name) => ({ name, pairs: 3 })));
});

const WORKBOOK = workbookOf([{ name: "Pets", rows: rowsOfText(PETS) }]);
const latin = (text) => Buffer.from(text, "latin1");
test.for([
  ["old-excel", () => latin("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
  ["other-spreadsheet", () => zipOf({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": "" })],
  ["anki-package", () => zipOf({ "collection.anki2": "", media: "{}" })],
  ["document", () => latin("%PDF-1.7\n")],
  ["document", () => zipOf({ "[Content_Types].xml": "", "word/document.xml": "" })],
  ["picture", () => latin("\x89PNG\r\n")],
  ["picture", () => latin("\xff\xd8\xff\xe0")],
  ["empty", () => workbookOf([{ name: "Empty", rows: "" }])],
  ["damaged", () => WORKBOOK.subarray(0, WORKBOOK.length / 2)],
  ["too-large", () => new Uint8Array(LARGEST_FILE + 1)],
  ["too-long", () => workbookOf(Array(101).fill({ name: "Many", rows: "" }))],
  ["too-long", () => zipOf({ "xl/workbook.xml": " ".repeat(41_000_000) })],
  ["too-long", () => workbookOf([{ name: "Long", rows: "<row><c><v>1</v></c></row>".repeat(50_001) }])],
])("a file is refused as %s (%#)", async ([fault, bytes]) => {
  expect(await open(bytes())).toEqual({ fault });
});

test("any damage to a workbook gives a list or a reason", async () => {
  const changes = fc.array(fc.tuple(fc.integer({ min: 4, max: WORKBOOK.length - 1 }), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(changes, async (changed) => {
      const bytes = WORKBOOK.slice();
      for (const [at, byte] of changed) bytes[at] = byte;
      const { fault, versions = [] } = await open(bytes);
      expect(Boolean(fault)).toBe(versions.length === 0);
      for (const { source } of versions) readList(source);
    }),
    { seed: 17, numRuns: 200 },
  );
});
