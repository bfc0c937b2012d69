// Reads a list of pairs out of text. Each row becomes a pair or is named as left out, and any guess can be overruled.

import type { Pair } from "../../../src/games/deck.ts";
import { cleanFace } from "../../../src/games/deck-checks.ts";
import { unwrapExport, wordsInHtml } from "./exports.ts";
import { type Columns, columnsOf, guessColumns, guessRowsAbove } from "./layout.ts";
import { filledCells, guessSeparator, isDelimiter, type Row, rowsOf, type Separator, writeRow } from "./rows.ts";

/** In characters. The largest deck of ordinary words takes a tenth of it, which leaves room for other columns. */
export const LONGEST_LIST = 100_000;

interface Layout {
  separator: Separator;
  /** A title, headings, or anything else that comes before the first pair. */
  rowsAbove: number;
  columns: Columns;
}

/** The parts of the layout that a person has chosen. The rest is guessed. */
export type Choices = { [Part in keyof Layout]?: Layout[Part] | undefined };

/** A row that was read, though perhaps not as its writer meant. */
type Doubt = "twins" | "extra-cells" | "stray-quote" | "runs-on" | "garbled";

export interface Entry {
  row: Row;
  pair: Pair;
  doubts: Doubt[];
}

export interface List extends Layout {
  title: string;
  /** Every row, including those above the pairs. */
  rows: Row[];
  entries: Entry[];
  /** Every column that the pairs' rows have anything in. */
  allColumns: number[];
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

export function readList(text: string, choices: Choices = {}): List {
  const exported = unwrapExport(withPlainLineEnds(text));
  const separator = choices.separator ?? exported.separator ?? guessSeparator(exported.body);
  const rows = rowsOf(exported.body, separator);
  const rowsAbove = choices.rowsAbove ?? guessRowsAbove(rows, isDelimiter(separator));
  const below = rows.slice(rowsAbove);
  const columns = choices.columns ?? guessColumns(below, exported.ownColumns);

  const faceIn = ({ cells }: Row, column: number) => cleanCell(cells[column] ?? "", exported.isHtml);
  const isMostlyPairs = below.filter((row) => filledCells(row).length > 1).length * 2 > below.length;
  const usualWidth = Math.max(commonest(below.map(({ cells }) => cells.length)), ...columns.map((at) => at + 1));
  const entries = below.map((row): Entry => {
    const [one, other] = [faceIn(row, columns[0]), faceIn(row, columns[1])];
    const doubts: (Doubt | false)[] = [
      isMostlyPairs && !one !== !other && "twins",
      row.cells.slice(usualWidth).some((cell) => cell.trim()) && "extra-cells",
      row.hasStrayQuote && "stray-quote",
      row.lastLine > row.line && "runs-on",
      /\ufffd|Ã[\u00a1-\u00bf]/.test(one + other) && "garbled",
    ];
    return { row, pair: [one || other, other || one], doubts: doubts.filter((doubt) => doubt !== false) };
  });

  const [heading] = rows.slice(0, rowsAbove).map(filledCells);
  const title = cleanCell(exported.title ?? (heading?.length === 1 ? heading.join("") : ""), false);
  return { separator, rowsAbove, columns, title, rows, entries, allColumns: columnsOf(below) };
}

/** Cleaning is slow for a long run of accents. A cell of this length is refused as it stands. */
function cleanCell(cell: string, isHtml: boolean): string {
  const text = (isHtml ? wordsInHtml(cell) : cell).trim();
  return text.length > 2000 ? text : cleanFace(text);
}

function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([one, ones], [other, others]) => others - ones || one - other)[0]?.[0] ?? 0;
}

/** The text with one face changed, and every other row as it was. */
export function withFace(text: string, list: List, { row, pair }: Entry, side: 0 | 1, face: string): string {
  const cells = [...row.cells];
  const otherSide = side === 0 ? 1 : 0;
  if (!cells[list.columns[otherSide]]?.trim()) cells[list.columns[otherSide]] = pair[otherSide];
  cells[list.columns[side]] = face;
  const written = writeRow(
    Array.from(cells, (cell = "") => cell.trim()),
    list.separator,
    text,
  );
  const plain = withPlainLineEnds(text);
  return plain.slice(0, row.start) + written + plain.slice(row.end);
}

/** Pairs as text to edit, in the easiest form to type that reads back the same. */
export function writeList(pairs: Pair[]): { text: string; choices: Choices } {
  const written = (separator: Separator, text = pairs.map((pair) => writeRow(pair, separator)).join("\n")) => ({
    text,
    choices: { separator, rowsAbove: 0 },
  });
  const readsBack = ({ text, choices }: ReturnType<typeof written>) =>
    JSON.stringify(readList(text, choices).entries.map(({ pair }) => pair)) === JSON.stringify(pairs);
  const inQuotes = pairs.map((pair) => pair.map((face) => `"${face.replace(/"/g, '""')}"`).join(",")).join("\n");
  return [written("equals"), written("dash")].find(readsBack) ?? written("comma", inQuotes);
}
