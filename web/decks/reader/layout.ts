// Which rows are a title or headings, and which two columns hold the faces. Each gives every answer that fits.

import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { countMeanings, type Heading, headingIn } from "./headings.ts";
import { type Columns, cellsIn, columnsOf, filledCells, isWide, type Row } from "./table.ts";

/** How many rows may stand above the headings, or make a title. */
const MOST_ROWS_ABOVE = 8;
const MOST_ANSWERS = 6;
/** How many of a column's cells are looked at closely. */
const SAMPLE = 300;

const isNumber = (cell: string) => /\d/.test(cell) && !/\p{L}/u.test(cell);
export const shapeOf = (cell = "") => cell.trim().replace(/\d+/g, "0");

/** How many rows may stand above the first pair. */
export function fittingRowsAbove(rows: Row[]): number[] {
  const first = rows.findIndex(isWide);
  const row = rows[first];
  if (!row) return [0];
  if (row.mark === "heading") return [first + 1];
  const top = rows.slice(0, first + MOST_ROWS_ABOVE);
  // More lone rows than a title has are left out one by one, and so are named.
  const title = first < MOST_ROWS_ABOVE ? first : 0;

  // "Day 1" is no heading where "Day 2" follows it.
  const headingsOf = ({ cells }: Row, at: number) =>
    cells.map((cell, column) => (shapeOf(cell) === shapeOf(rows[at + 1]?.cells[column]) ? undefined : headingIn(cell)));
  const named = top.findIndex((one, at) => at >= first && countMeanings(headingsOf(one, at)) > 1);
  if (named >= 0) {
    const width = filledCells(top[named] ?? row).length;
    const followsPairs = top.slice(0, named).some((above) => filledCells(above).length >= width);
    return followsPairs ? [title, named + 1] : [named + 1];
  }

  const unlike = unlikeColumns(rows, first);
  const hasOneHeading = headingsOf(row, first).filter(Boolean).length === 1;
  // In a table, one sign of headings is asked about, and two settle it. A word over numbers is worth two.
  const isSure = unlike.some(([cell = "", ...others]) => hasOneHeading || (!/\d/.test(cell) && others.every(isNumber)));
  if (isSure && filledCells(row).length > 2) return [first + 1];

  const [second, third] = top.slice(first + 1).filter(isWide);
  const isSetApart = second && third && second.line - row.line > third.line - second.line && !/\n/.test(`${row.cells}`);
  if (!isSetApart && !hasOneHeading && unlike.length === 0) return [title];
  const answers = [title, first + 1];
  for (let at = first + 1; at < top.length && unlikeColumns(rows, at).length > 0; at++) answers.push(at + 1);
  return answers;
}

/** Each column, from this row down, in which no other cell looks like the first. */
function unlikeColumns(rows: Row[], at: number): string[][] {
  const below = rows.slice(at + 1, at + SAMPLE).filter(isWide);
  return (rows[at]?.cells ?? []).flatMap((cell, column) => {
    const others = cellsIn(below, column);
    const isUnlike = others.length > 0 && others.every((other) => other && lookOf(other) !== lookOf(cell));
    return cell.trim() && isUnlike ? [[cell, ...others]] : [];
  });
}

/** Whether a cell's first letter is a capital and is Latin, or it has none. */
function lookOf(cell: string): string {
  const [letter] = /\p{L}/u.exec(cell) ?? [];
  return letter ? `${/\p{Lu}/u.test(letter)} ${/\p{sc=Latin}/u.test(letter)}` : "";
}

const ARTICLE = /^(?:de[rn]?|die|das|het|el|l[aeo]s?|l'|il|[oa]|en|ett|[mfn]\.?)$/i;

/** A few values that are repeated, such as days or genders, tell no card from another. */
export function isLabels(filled: string[]): boolean {
  return new Set(filled).size * 2 <= filled.length || filled.every((cell) => ARTICLE.test(cell));
}

const ADDRESS = /^https?:|\.(?:png|jpe?g|mp3)$/i;

/** What a column holds, from the likeliest side to the least likely. */
const KINDS = ["named", "words", "aside", "rest"] as const;

function kindOf(cells: string[], heading: Heading | undefined): (typeof KINDS)[number] {
  const filled = cells.filter(Boolean);
  const some = filled.slice(0, SAMPLE);
  const isSide = heading && ["front", "back", "language"].includes(heading.kind);
  const unfit = some.filter((cell) => cell.length > DECK_LIMITS.faceCharacters || ADDRESS.test(cell));
  if (unfit.length * 2 > some.length) return "rest";
  if (filled.length * 2 < cells.length) return isSide ? "words" : "rest";
  if (isSide) return filled.length >= 8 && isLabels(filled) ? "rest" : "named";
  // Numbers, dates, ids and numbered days are the same but for their digits.
  if (isLabels(some.map(shapeOf))) return "rest";
  return heading ? "aside" : "words";
}

/** The pairs of columns that may be the sides: the two of the likeliest kinds, or all that tie for those places. */
export function fittingColumns(rows: Row[], headings: (Heading | undefined)[], hidden: number[] = []): Columns[] {
  const wide = rows.filter(isWide);
  const all = columnsOf(wide.length > 0 ? wide : rows).filter((column) => !hidden.includes(column));
  const [only = 0] = all;
  if (all.length < 3) return [[only, all[1] ?? only]];

  const kinds = all.map((column) => ({ column, kind: kindOf(cellsIn(wide, column), headings[column]) }));
  // Headings settle nothing unless they name two different sides, with no other column of words before or between.
  const named = kinds.filter(({ kind }) => kind === "named").map(({ column }) => column);
  const areNamed = countMeanings(named.map((column) => headings[column])) > 1;
  const ranked = kinds
    .sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind))
    .map(({ column, kind }) => {
      const mayBeSide = kind === "words" && (!areNamed || column < Math.max(...named));
      // No other kind is a side unasked, unless there is nothing else.
      return { column, rank: mayBeSide ? 0 : Math.min(KINDS.indexOf(kind), KINDS.indexOf("aside")) };
    });
  const [best, second] = ranked.map(({ rank }) => rank);
  const fitting = ranked.filter(({ rank }) => rank <= (second ?? 0)).map(({ column }) => column);
  return fitting
    .slice(0, best === second ? MOST_ANSWERS : 1)
    .flatMap((one, at) => fitting.slice(at + 1).map((other): Columns => (one < other ? [one, other] : [other, one])))
    .slice(0, MOST_ANSWERS);
}
