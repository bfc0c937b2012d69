// Cuts text into rows of cells, and guesses what stands between the cells.

import Papa from "papaparse";

/** The delimiters that spreadsheets write. A cell that holds one is put in quotes. */
const DELIMITERS = { tab: "\t", semicolon: ";", bar: "|", comma: "," };

/** The characters that Chinese, Japanese and Arabic keyboards type for the delimiters. */
const OTHER_SPELLINGS: Partial<Record<Delimiter, string>> = { semicolon: "；؛", bar: "｜", comma: "，、،" };

/** The signs that people type between two faces. A line is cut at only one, so the rest of it stays whole. */
const SIGNS = {
  equals: { written: " = ", found: [/\s=\s/, /＝/, /=/] },
  arrow: { written: " → ", found: [/→|\s[-=]>\s/] },
  dash: { written: " - ", found: [/\s[-–—－]\s/, /—+/] },
  colon: { written: ": ", found: [/:\s|：/] },
};

type Delimiter = keyof typeof DELIMITERS;
type Sign = keyof typeof SIGNS;
export type Separator = Delimiter | Sign | "none";

/** Of two separators that cut as many rows, the earlier is likelier: `1,5 - 1 = 0,5` is a sum. */
export const SEPARATORS = ["tab", "semicolon", "bar", "equals", "arrow", "dash", "comma", "colon", "none"] as const;

/** A list that someone types may mix these. */
const MIXED: Sign[] = ["equals", "arrow", "dash"];

export interface Row {
  /** The row's first line, counted from 1. A cell in quotes may run on, as far as `lastLine`. */
  line: number;
  lastLine: number;
  /** The row's offsets in the text. */
  start: number;
  end: number;
  cells: string[];
  /** A quote was opened and not closed, so its quotes are taken as text. */
  hasStrayQuote: boolean;
}

export const isDelimiter = (separator: Separator): separator is Delimiter => separator in DELIMITERS;
export const filledCells = (row: Row): string[] => row.cells.filter((cell) => cell.trim() !== "");

export function delimiterNamed(name: string): Separator | undefined {
  const entries = Object.entries(DELIMITERS) as [Delimiter, string][];
  return entries.find((spellings) => spellings.includes(name.toLowerCase().replace("pipe", "bar")))?.[0];
}

/** `isFromSpreadsheet` settles whether `7 - 3,4` is a sum and its answer. Quotes are a sign of one too. */
export function guessSeparator(text: string, isFromSpreadsheet = /^"|[,;]"/m.test(text)): Separator {
  const scored = SEPARATORS.map((separator) => {
    const rows = rowsOf(text, separator, []);
    const cut = rows.filter((row) => filledCells(row).length > 1).length;
    // A comma here and there is punctuation.
    const isRare = cut * 2 < rows.length && separator !== "tab" && !MIXED.includes(separator as Sign);
    // Another spelling is more often punctuation, as in `abandon,放弃；抛弃`, so it loses a tie.
    const isOtherSpelling = isDelimiter(separator) && spellingIn(text, separator) !== DELIMITERS[separator];
    const isFavoured = separator === "tab" || (isFromSpreadsheet && isDelimiter(separator) && !isOtherSpelling);
    const weight = isFavoured ? cut * 2 : cut - Number(isOtherSpelling) / 4;
    const endsEveryLine = isDelimiter(separator) && rows.length > 1 && rows.every(({ cells }) => cells.length > 1);
    return { separator, score: isRare || cut === 0 ? Number(endsEveryLine) / 2 : weight };
  });
  const best = scored.reduce((one, other) => (other.score > one.score ? other : one));
  return best.score > 0 ? best.separator : "none";
}

/** Every row that has anything in it. Lines end in "\n". */
export function rowsOf(text: string, separator: Separator, otherSigns = MIXED): Row[] {
  const rows = isDelimiter(separator)
    ? delimitedRows(text, spellingIn(text, separator)).map((row) => cutAtAnySpelling(row, text, separator))
    : eachLine(text, (line) => ({
        cells: separator === "none" ? [unquoted(line)] : cutAtSign(line, [separator, ...otherSigns]),
        hasStrayQuote: false,
      }));
  return rows.filter((row) => filledCells(row).length > 0);
}

/** A row that is to go in `list` is spelt as the rest of it is. */
export function writeRow(cells: string[], separator: Separator, list = ""): string {
  if (isDelimiter(separator)) return Papa.unparse([cells], { delimiter: spellingIn(list, separator) });
  return cells.join(SIGNS[separator === "none" ? "equals" : separator].written);
}

const spellingsOf = (delimiter: Delimiter) => [DELIMITERS[delimiter], ...(OTHER_SPELLINGS[delimiter] ?? "")];

/** The spelling of the delimiter that most lines have. Any other spelling is then part of a face. */
function spellingIn(text: string, delimiter: Delimiter): string {
  const lines = text.split("\n");
  const linesWith = (spelling: string) => lines.filter((line) => line.includes(spelling)).length;
  return spellingsOf(delimiter).reduce((best, other) => (linesWith(other) > linesWith(best) ? other : best));
}

/** Someone who types in two scripts changes keyboards, and commas with them. */
function cutAtAnySpelling(row: Row, text: string, delimiter: Delimiter): Row {
  const line = text.slice(row.start, row.end);
  if (row.cells.length > 1 || line.includes('"')) return row;
  const spelling = spellingsOf(delimiter).find((one) => line.includes(one));
  return spelling ? { ...row, cells: line.split(spelling) } : row;
}

function delimitedRows(text: string, sign: string): Row[] {
  // People type a space after a comma, and a quote opens a cell only at its very start.
  const delimiter = text.split(sign).every((part, index) => index === 0 || part[0] === " ") ? `${sign} ` : sign;
  const rows: Row[] = [];
  let isSound = true;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      const before = rows[rows.length - 1];
      const [line, start] = before ? [before.lastLine + 1, before.end + 1] : [1, 0];
      const written = text.slice(start, meta.cursor).replace(/\n$/, "");
      const lastLine = line + written.split("\n").length - 1;
      rows.push({ line, lastLine, start, end: start + written.length, cells, hasStrayQuote: false });
      if (errors.length > 0) isSound = false;
    },
  });
  if (isSound) return rows;

  // A stray quote would swallow the rows that follow it.
  return eachLine(text, (line) => {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: "\n" });
    const hasStrayQuote = errors.length > 0;
    return { cells: hasStrayQuote ? line.split(delimiter) : (data[0] ?? []), hasStrayQuote };
  });
}

function eachLine(text: string, read: (line: string) => Pick<Row, "cells" | "hasStrayQuote">): Row[] {
  let end = -1;
  return text.split("\n").map((written, index) => {
    const start = end + 1;
    end = start + written.length;
    return { line: index + 1, lastLine: index + 1, start, end, ...read(written) };
  });
}

function cutAtSign(line: string, signs: Sign[]): string[] {
  // The dash of a sum is its minus sign.
  const isSum = signs.includes("equals") && /^[\d\s.,+×÷*/()–—−-]+=/.test(line);
  for (const pattern of (isSum ? (["equals"] as const) : signs).flatMap((sign) => SIGNS[sign].found)) {
    const found = pattern.exec(line);
    // Not the "=" of "<=" or "=>".
    if (!found || (found[0] === "=" && /[<>!]=|=>/.test(line))) continue;
    return [line.slice(0, found.index), line.slice(found.index + found[0].length)];
  }
  return [line];
}

/** A spreadsheet of one column still quotes its commas. */
function unquoted(line: string): string {
  return /^"(?:[^"]|"")*"$/.test(line) ? line.slice(1, -1).replace(/""/g, '"') : line;
}
