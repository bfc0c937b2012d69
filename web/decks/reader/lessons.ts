// Splits a list into lessons: by a column, at the rows that stand alone between its pairs, or evenly.

import * as words from "#words/list-lessons";
import { DECK_LIMITS, type Lesson, type Pair } from "../../../src/games/deck.ts";
import { cleanFace } from "../../../src/games/deck-checks.ts";
import { characters } from "../../../src/words/typed.ts";
import type { Entry } from "./entries.ts";
import type { Heading } from "./headings.ts";
import { isLabels, shapeOf } from "./layout.ts";
import { cellsIn, filledCells, isWide, type LessonRule, type Row } from "./table.ts";

/** The sizes of even lessons that are offered. */
export const LESSON_SIZES = [10, 20, 30, 50, 100, 200];
/** A list with more pairs than this is split evenly if nothing else splits it, into no more lessons than the second. */
const LONG_LIST = 60;
const MOST_EVEN_LESSONS = 50;
const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** Whether a row could name the pairs below it. */
export const standsAlone = ({ row, leftOut }: Entry): boolean =>
  ["heading", "one-side", "blank"].includes(leftOut ?? "") && !isWide(row);

export const hasHash = ({ row }: Entry) => row.cells.join("").startsWith("#");

/** The rows that would name lessons. Where titles among the pairs begin with "#", other lone rows are only remarks. */
export function lessonTitles(entries: Entry[]): Set<Entry> {
  const firstPair = entries.findIndex(({ leftOut }) => !leftOut);
  const areMarked = entries.slice(firstPair).filter(standsAlone).some(hasHash);
  return new Set(entries.filter((entry) => standsAlone(entry) && (!areMarked || hasHash(entry))));
}

/** As much of a cell as a deck's or a lesson's name holds. */
export function nameIn(cell: string): string {
  const name = cleanFace(cell.slice(0, 300));
  return name.length > DECK_LIMITS.titleCharacters
    ? characters(name).slice(0, DECK_LIMITS.titleCharacters).join("").trim()
    : name;
}

/** The words of a row that stands alone, without the signs that make it a title. */
export const titleIn = (row: Row): string =>
  filledCells(row)
    .join("")
    .trim()
    .replace(/^#+ |:$/g, "");

/** `spare` are the columns that are not on the cards. */
export function likeliestRule(entries: Entry[], spare: number[], headings: (Heading | undefined)[]): LessonRule {
  const rows = entries.flatMap(({ row, leftOut }) => (leftOut ? [] : row));
  const splits = (column: number, kind: Heading["kind"] | undefined) => {
    if (headings[column]?.kind !== kind) return false;
    const filled = cellsIn(rows, column).filter(Boolean);
    const count = new Set(filled).size;
    if (count < 2 || count * DECK_LIMITS.leastPairs > rows.length) return false;
    // With no heading to go by, lessons come one after another, and genders do not.
    return Boolean(kind) || (isLabels(filled) && filled.filter((cell, at) => cell !== filled[at - 1]).length === count);
  };
  const columnOf = (kind?: Heading["kind"]) => spare.find((one) => splits(one, kind));
  const headed = columnOf("unit") ?? columnOf("topic");
  if (headed === undefined && hasSections(entries)) return { by: "sections" };
  const column = headed ?? columnOf();
  if (column !== undefined) return { by: "column", column };
  const size = LESSON_SIZES.slice(1).find((one) => rows.length <= one * MOST_EVEN_LESSONS);
  return size && rows.length > LONG_LIST ? { by: "size", size } : { by: "nothing" };
}

/** A word that lacks its translation stands alone too, but has no number, and no empty line above it. */
function hasSections(entries: Entry[]): boolean {
  const firstPair = entries.findIndex(({ leftOut }) => !leftOut);
  const isSetApart = ({ line, cells }: Row, at: number) =>
    line > (entries[at - 1]?.row.line ?? 0) + 1 || /\d|^#|:\s*$/.test(cells.join(""));
  const titles = lessonTitles(entries);
  const later = [...entries.entries()].filter(([at, entry]) => at > firstPair && titles.has(entry));
  return (
    entries.slice(0, firstPair).some(standsAlone) &&
    later.length > 0 &&
    later.every(([at, { row }]) => isSetApart(row, at) && at < entries.length - 1)
  );
}

/** The lesson that each entry is in, where the rule gives it a name. `heading` is that of the rule's column. */
export function lessonNames(entries: Entry[], rule: LessonRule, heading = ""): string[] {
  if (rule.by !== "sections" && rule.by !== "column") return [];
  const titles = rule.by === "sections" ? lessonTitles(entries) : undefined;
  const cells = entries.map((entry) =>
    rule.by === "sections"
      ? (titles?.has(entry) && titleIn(entry.row)) || ""
      : (entry.leftOut !== "heading" && entry.row.cells[rule.column]?.trim()) || "",
  );
  const filled = cells.filter(Boolean);
  const names = new Map(
    [...new Set(filled)].map((cell) => [cell, nameIn(/^[\d.]+$/.test(cell) ? `${heading} ${cell}` : cell)]),
  );
  // A name that is written once, as in a merged cell, holds until the next.
  const runsOn = rule.by === "sections" || names.size === filled.length;
  let last = "";
  return cells.map((cell) => {
    last = names.get(cell) ?? (runsOn ? last : "");
    return last;
  });
}

/** The pairs, lesson by lesson in the order of their numbers, or else in which they first come. */
export function inLessons(entries: Entry[], rule: LessonRule, names: string[]): { pairs: Pair[]; lessons?: Lesson[] } {
  const named = [...new Set(names.filter((name, at) => name && !entries[at]?.leftOut))];
  const inOrder = new Set(named.map(shapeOf)).size > 1 ? [] : named.sort(BY_NUMBER.compare);
  const groups = new Map<string, Pair[]>(inOrder.map((name) => [name, []]));
  for (const [at, entry] of entries.entries()) {
    if (entry.leftOut) continue;
    const name = names[at] || words.others;
    if (!groups.get(name)?.push(entry.pair)) groups.set(name, [entry.pair]);
  }
  const pairs = [...groups.values()].flat();
  const lessons =
    rule.by === "size"
      ? evenLessons(pairs.length, rule.size)
      : [...groups].map(([name, { length }]) => ({ name, pairs: length }));
  return lessons.length > 1 ? { pairs, lessons } : { pairs };
}

/** Lessons of at most this size, which differ by no more than one pair, and are named by their pairs' numbers. */
export function evenLessons(pairs: number, size: number): Lesson[] {
  const count = Math.ceil(pairs / size);
  const startOf = (lesson: number) => Math.ceil((lesson * pairs) / count);
  return Array.from({ length: count }, (_, lesson) => ({
    name: `${startOf(lesson) + 1}–${startOf(lesson + 1)}`,
    pairs: startOf(lesson + 1) - startOf(lesson),
  }));
}
