// A deck as a CSV file, which a spreadsheet opens and which reads back unchanged. See docs/decks.md.

import Papa from "papaparse";
import type { Deck } from "../../src/games/deck.ts";
import { NO_LANGUAGE } from "./reader/languages.ts";
import type { Row, Table } from "./reader/table.ts";

/**
 * A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe comes first. One that expects the
 * other delimiter also begins a cell after that.
 */
const FORMULA = /(^|[,;] ?)('*[=+\-@＝＋－＠])/g;
const ESCAPED = /(^|[,;] ?)'('*[=+\-@＝＋－＠])/g;

/** A spreadsheet makes 7 of "007", and a date of "1/2", unless an apostrophe comes first. A plain count it leaves be. */
const LIKE_A_NUMBER = /^'*(?!(?:0|[1-9]\d{0,9})$)[(.,]?\d[\d\s.,:/%)e+-]*$/i;

export const asText = (text: string): string => text.replace(LIKE_A_NUMBER, "'$&");

function asTyped(cell: string): string {
  const text = cell.replace(ESCAPED, "$1$2");
  return LIKE_A_NUMBER.test(text) ? text.replace(/^'/, "") : text;
}

const TAG = String.raw`\[([a-z]{2,3}(?:-[a-zA-Z0-9]{1,8}){0,3})\]`;
const HEADINGS = new RegExp(`^"?Front ${TAG}"?([,;\\t])"?Back ${TAG}`);
const TITLE = "Deck: ";

/** The cells of each pair, with its lesson's name if it has one. */
export function cellsOf({ pairs, lessons = [] }: Deck): string[][] {
  const names = lessons.flatMap(({ name, pairs }) => Array<string>(pairs).fill(name));
  return pairs.map((pair, at) => [...pair, ...names.slice(at, at + 1)]);
}

export function writeCsv(deck: Deck, locale?: string): string {
  const [front, back] = deck.languages ?? [NO_LANGUAGE, NO_LANGUAGE];
  const headings = [`Front [${front}]`, `Back [${back}]`, "Lesson", TITLE + deck.title];
  return csvOf([headings, ...cellsOf(deck).map((cells) => cells.map(asText))], locale);
}

/** Excel expects semicolons wherever a comma is the decimal sign, and reads UTF-8 only after a byte-order mark. */
export function csvOf(table: string[][], locale?: string): string {
  const rows = table.map((cells) => cells.map((cell) => cell.replace(FORMULA, "$1'$2")));
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return `\ufeff${Papa.unparse(rows, { delimiter, quotes: true })}\r\n`;
}

/** The table in a file that `writeCsv` wrote, even if a spreadsheet has saved it since. */
export function ownCsv(text: string): Table | undefined {
  const [, front, delimiter, back] = HEADINGS.exec(text) ?? [];
  if (!front || !delimiter || !back) return undefined;
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const rows = data.flatMap((written, at): Row | [] => {
    const cells = written.map(asTyped);
    return cells.join("").trim() ? { line: at + 1, cells, ...(cells[0] && cells[1] && { mark: "used" }) } : [];
  });
  return {
    rows,
    names: [],
    title: rows[0]?.cells.find((cell) => cell.startsWith(TITLE))?.slice(TITLE.length),
    choices: { rowsAbove: 1, columns: [0, 1], lessons: { by: "column", column: 2 }, languages: [front, back] },
  };
}
