import fc from "fast-check";
import { expect, test } from "vitest";
import { LARGEST_FILE, openFile } from "../../../web/decks/reader/file.ts";
import { LONGEST_LIST, readList, withFace, writeList } from "../../../web/decks/reader/list.ts";
import { findingsIn } from "../../../web/pages/deck/findings.ts";
import { anyDeck } from "./any-deck.ts";
import { inline, rowsOfText, workbookOf, zipOf } from "./workbooks.ts";

const PETS = [
  ["dog", "perro"],
  ["bird", "pájaro"],
  ["cat", "gato"],
];
const pets = (between, end = "\n") => PETS.map((pair) => pair.join(between)).join(end);
const pairsOf = (list) => list.entries.map(({ pair }) => pair);
const pairsIn = (text, choices) => pairsOf(readList(text, choices));

function listInFile(bytes, name = "list") {
  const [{ text, choices }] = openFile(bytes, name).versions;
  return readList(text, choices);
}

test.for([
  ["cells pasted from a spreadsheet", `${pets("\t", "\r\n")}\r\n`],
  ["commas", pets(",")],
  ["commas with spaces and quotes", 'dog, "perro"\nbird, "pájaro"\ncat, gato'],
  ["semicolons", pets(";")],
  ["bars", pets(" | ")],
  ["dashes of any length", "dog - perro\nbird – pájaro\ncat—gato"],
  ["mixed signs", "dog = perro\nbird - pájaro\ncat -> gato"],
  ["colons", pets(": ")],
  ...[..."，、；＝｜：،؛", "——"].map((sign) => [`another keyboard's ${sign}`, pets(sign)]),
  ["commas from several keyboards", "dog，perro\nbird, pájaro\ncat、gato"],
  ["an old Mac's line ends", pets(",", "\r")],
  ["empty rows and columns", `\n,,\n,${pets(",,", ",\n,,,\n\n,")}`],
  ["quotes round everything", `"${pets('","', '"\n"')}"`],
  ["a line that names the separator", `sep=;\n${pets(";")}`],
  ["headings", `English,Spanish\n${pets(",")}`],
  ["headings that we do not know", `Beast\tBestia\n${pets("\t")}`],
  ["a title and a note above headings", `Pets;\nMade;today\n\nTerm;Definition\n${pets(";")}`],
  ["numbered rows and notes", "No,Word,Meaning,Notes\n1,dog,perro,m\n2,bird,pájaro,\n3,cat,gato,m"],
  ["a table copied from a chat", `\`\`\`\n| Word | Meaning |\n|---|---|\n| ${pets(" | ", " |\n| ")} |\n\`\`\``],
  ["Quizlet's one line", `${pets(",", ";")};`],
  [
    "Anki's notes",
    "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n" +
      'a1\tPets\t<b>dog</b>\tperro[sound:p.mp3]\t\n"b#2"\tPets\tbird&nbsp;\tp&#225;jaro\tx\nc3\tPets\t<div>cat</div>\tgato\t',
  ],
])("a list with %s gives its pairs, and no doubts", ([, text]) => {
  const list = readList(text);
  expect(pairsOf(list)).toEqual(PETS);
  expect(list.entries.flatMap(({ doubts }) => doubts)).toEqual([]);
});

test.for([
  ["7 × 8 = 56", "7 × 8", "56"],
  ["10 - 3 = 7", "10 - 3", "7"],
  ["1,5 + 1 = 2,5", "1,5 + 1", "2,5"],
  ["1,5;01/02/2024", "1,5", "01/02/2024"],
  ["007\t1.50", "007", "1.50"],
  ["mother-in-law - la suegra, la madre - política", "mother-in-law", "la suegra, la madre - política"],
  ['"yes, ""sir""",sí', 'yes, "sir"', "sí"],
  ['"10 - 3",7', "10 - 3", "7"],
  ["<b>bold</b>\t=1+1", "<b>bold</b>", "=1+1"],
  ["a <= b", "a <= b", "a <= b"],
  ["🐙", "🐙", "🐙"],
  ["كلب - 犬", "كلب", "犬"],
  ["７×８＝５６", "７×８", "５６"],
  ["abandon,放弃；抛弃", "abandon", "放弃；抛弃"],
  ["你好，朋友,hello", "你好，朋友", "hello"],
  ["はい、どうぞ：here you are", "はい、どうぞ", "here you are"],
  ["نعم، شكرا - yes", "نعم، شكرا", "yes"],
])("the line `%s` is the faces `%s` and `%s`", ([line, ...pair]) => {
  expect(pairsIn(line)).toEqual([pair]);
});

test("a comma in one line of single words splits nothing", () => {
  expect(pairsIn("sun\nyes, please\nmoon").map(([face]) => face)).toEqual(["sun", "yes, please", "moon"]);
});

test("a picture is put in a list with the comma that the list has", () => {
  const text = '"你好，朋友"，hello\n狗，dog\n猫，cat';
  const list = readList(text);
  expect(pairsIn(withFace(text, list, list.entries[0], 1, "[red star]"))[0]).toEqual(["你好，朋友", "[red star]"]);
});

test("a subtraction among dashes is split at its equals sign", () => {
  expect(pairsIn(`${pets(" - ")}\n10 - 3 = 7`)).toEqual([...PETS, ["10 - 3", "7"]]);
});

test("a pair in capitals, after other pairs and a gap, is not taken for headings", () => {
  expect(pairsIn(`one,uno\ntwo,dos\n\nSpain,España\n${pets(",")}`)).toHaveLength(6);
});

test("a sum in a CSV file is split at its comma", () => {
  expect(pairsOf(listInFile(Buffer.from("9 - 3,6\n8 - 1,7"), "sums.csv"))[0]).toEqual(["9 - 3", "6"]);
});

test("a lone line above the pairs is their title, and each guess can be overruled", () => {
  const text = "Pets\ndog,perro,chien\ncat,gato,chat";
  expect(readList(text)).toMatchObject({ title: "Pets", separator: "comma", rowsAbove: 1, columns: [0, 1] });
  expect(pairsIn(text, { rowsAbove: 0 })[0]).toEqual(["Pets", "Pets"]);
  expect(pairsIn(text, { columns: [2, 0] })[0]).toEqual(["chien", "dog"]);
  expect(pairsIn(text, { separator: "none" })[1]).toEqual(["dog,perro,chien", "dog,perro,chien"]);
});

test.for([
  ["fish,", /^Line 5 has only one side/, false],
  ["half,0,5", /^Line 5 has more parts than the others/, false],
  ['"fish,pez\nfox,zorro', /^Line 5 has a quote mark out of place/, false],
  ['"gold\nfish",pez', /^Line 5 runs on/, false],
  ["tree,Ã¡rbol", /^Line 5 has letters that look garbled/, false],
  [`long,${"x".repeat(201)}`, /^Line 5 is too long/, true],
  [Array.from({ length: 10_050 }, (_, at) => `a${at},b`).join("\n"), /Take out line 10,002 /, true],
])("a doubt or a problem names its line: %#", ([lines, sentence, stopsPlay]) => {
  const list = readList(`${pets(",")}\n\n${lines}`);
  const findings = findingsIn({ title: "Pets", pairs: pairsOf(list) }, list);
  expect(findings).toMatchObject([{ sentence: expect.stringMatching(sentence), stopsPlay }]);
});

const utf16 = (text) => Buffer.from(text, "utf16le");
test.for([
  ["utf-8", Buffer.from(`\ufeff${pets(",")}`)],
  ["utf-8", Buffer.from(pets(",").replace("dog", "dog\0"))],
  ["windows-1252", Buffer.from(pets(";", "\r\n"), "latin1")],
  ["utf-16le", utf16(`\ufeff${pets("\t")}`)],
  ["utf-16le", utf16(pets("\t"))],
  ["utf-16be", utf16(`\ufeff${pets("\t")}`).swap16()],
  ["utf-16be", utf16(pets("\t")).swap16()],
])("a file in %s is read as that (%#)", ([encoding, bytes]) => {
  expect(openFile(bytes, "pets.txt").versions[0].name).toBe(encoding);
  expect(pairsOf(listInFile(bytes))).toEqual(PETS);
});

test("a file in another encoding has a version that reads it", () => {
  const { versions } = openFile(Uint8Array.of(0xea, 0xee, 0xf2), "");
  expect(versions.find(({ name }) => name === "windows-1251").text).toBe("кот");
});

test.for([
  ['<c t="s"><v>0</v></c>', "R&D"],
  ['<c t="s"><v>1</v></c>', "漢字 two"],
  ["<c><v>0.30000000000000004</v></c>", "0.3"],
  ['<c s="1"><v>7</v></c>', "007"],
  ['<c s="2"><v>0.75</v></c>', "3/4"],
  ['<c s="3"><v>45352</v></c>', "1 March 2024"],
  ['<c s="4"><v>45352</v></c>', "2024-03-01"],
  ['<c s="5"><v>0.25</v></c>', "25%"],
  ['<c s="6"><v>0.5625</v></c>', "13:30"],
  ["<c><f>7*8</f><v>56</v></c>", "56"],
  ['<c t="str"><f>A1&amp;"s"</f><v>dogs</v></c>', "dogs"],
  ["<c><f>7*8</f></c>", "=7*8"],
  ['<c t="b"><v>1</v></c>', "TRUE"],
  [inline('"a"\tb_x000D_\nc'), '"a" b c'],
])("the cell %s is shown as %s", ([cell, shown]) => {
  const bytes = workbookOf([{ name: "One", rows: `<row>${inline("dog")}${cell}</row>` }], {
    strings: ["<t>R&amp;D</t>", "<r><t>漢字</t></r><r><t> two</t></r><rPh><t>カンジ</t></rPh>"],
    formats: ["000", 12, "d mmmm yyyy", 14, 9, 20],
  });
  expect(pairsOf(listInFile(bytes))).toEqual([["dog", shown]]);
});

test("a workbook opens at the sheet that was open, offers the others in view, and a line is a row", () => {
  const far = '<row r="7"><c r="C7"><v>1</v></c><c r="AA7"><v>2</v></c></row>';
  const sheets = [
    { name: "Pets", rows: rowsOfText(PETS.slice(1)) },
    { name: "Empty", rows: "" },
    { name: "Secret", rows: far, state: "hidden" },
    { name: "Far", rows: far },
  ];
  const bytes = workbookOf(sheets, { settings: '<bookViews><workbookView activeTab="3"/></bookViews>' });
  const { versions } = openFile(bytes, "");
  expect(versions.map(({ name }) => name)).toEqual(["Far", "Pets"]);
  expect(listInFile(bytes).entries).toMatchObject([{ row: { line: 7 }, pair: ["1", "2"] }]);
  expect(pairsIn(versions[1].text, versions[1].choices)).toEqual(PETS.slice(1));
});

test("a cover sheet gives way to the list behind it", () => {
  const cover = { name: "Cover", rows: rowsOfText([["Made for class 4"]]) };
  const { versions } = openFile(workbookOf([cover, { name: "Pets", rows: rowsOfText(PETS) }]), "");
  expect(versions.map(({ name }) => name)).toEqual(["Pets", "Cover"]);
});

const WORKBOOK = workbookOf([{ name: "Pets", rows: rowsOfText(PETS) }]);
const latin = (text) => Buffer.from(text, "latin1");
test.for([
  ["old-excel", latin("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
  ["other-spreadsheet", zipOf({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": "" })],
  ["anki-package", zipOf({ "collection.anki2": "", media: "{}" })],
  ["document", latin("%PDF-1.7\n")],
  ["document", zipOf({ "[Content_Types].xml": "", "word/document.xml": "" })],
  ["picture", latin("\x89PNG\r\n")],
  ["picture", latin("\xff\xd8\xff\xe0")],
  ["not-text", new Uint8Array(64)],
  ["empty", latin(" \r\n")],
  ["empty", workbookOf([{ name: "Empty", rows: "" }])],
  ["damaged", WORKBOOK.subarray(0, WORKBOOK.length / 2)],
  ["too-large", new Uint8Array(LARGEST_FILE + 1)],
  ["too-long", latin("a,b\n".repeat(LONGEST_LIST / 4 + 1))],
  ["too-long", latin("\r".repeat(LARGEST_FILE))],
  ["too-long", workbookOf(Array(101).fill({ name: "Many", rows: "" }))],
  ["too-long", zipOf({ "xl/workbook.xml": " ".repeat(6_000_000) })],
  ["too-long", workbookOf([{ name: "Far", rows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }])],
])("a file is refused as %s (%#)", ([fault, bytes]) => {
  expect(openFile(bytes, "list.csv")).toEqual({ fault });
});

const SEEDED = { seed: 17, numRuns: 200 };

test("any bytes, and any damage to a workbook, give a list or a reason", () => {
  const damaged = fc.array(fc.tuple(fc.nat(WORKBOOK.length - 1), fc.nat(255)), { maxLength: 4 }).map((changes) => {
    const bytes = WORKBOOK.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes;
  });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300, size: "max" }), damaged), (bytes) => {
      const { fault, versions = [] } = openFile(bytes, "list.csv");
      expect(Boolean(fault)).toBe(versions.length === 0);
      for (const { text, choices } of versions.slice(0, 2)) readList(text, choices);
    }),
    SEEDED,
  );
});

test("every line with a word on it is in a pair's row, or in a row above the pairs", () => {
  const bits = fc.constantFrom(...'aab"",;\t\n\n\n= ', " - ");
  fc.assert(
    fc.property(fc.array(bits, { maxLength: 60, size: "max" }), (parts) => {
      const text = `${parts.join("")}\nend`;
      const { rows, rowsAbove, entries } = readList(text);
      const read = [...rows.slice(0, rowsAbove), ...entries.map(({ row }) => row)];
      const letters = (some) => some.replace(/[^a-z]/g, "");
      expect(letters(read.flatMap(({ cells }) => cells).join(""))).toBe(letters(text));
      for (const { line, lastLine, start, end } of read) {
        expect(text.slice(start, end)).toBe(
          text
            .split("\n")
            .slice(line - 1, lastLine)
            .join("\n"),
        );
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test("any deck, written out to be edited, reads back the same", () => {
  fc.assert(
    fc.property(anyDeck, ({ pairs }) => {
      const { text, choices } = writeList(pairs);
      expect(pairsIn(text, choices)).toEqual(pairs);
    }),
    SEEDED,
  );
});

test.for([
  ["sun\ngato\nmoon", "sun\ngato = [orange cat]\nmoon"],
  ["sun - sol\ngato - cat\nmoon - luna", "sun - sol\ngato - [orange cat]\nmoon - luna"],
  ['sun,sol,\r\n"gato, el",cat,pet\r\n', 'sun,sol,\n"gato, el",[orange cat],pet\n'],
])("a picture takes one face's place, and the rest of the list stays: %#", ([before, after]) => {
  const list = readList(before);
  expect(withFace(before, list, list.entries[1], 1, "[orange cat]")).toBe(after);
});
