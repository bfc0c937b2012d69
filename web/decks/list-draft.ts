// A list as it is being written, and the ways in which it is changed.

import * as v from "valibot";
import type { Deck } from "../../src/games/deck.ts";
import { cellsOf } from "./csv.ts";
import { evenLessons, LESSON_SIZES } from "./reader/lessons.ts";
import type { List, ListSource, Question } from "./reader/list.ts";
import { type Choices, choicesSchema, filledCells, type LessonRule, type Row, tableSchema } from "./reader/table.ts";

export interface ListDraft extends ListSource {
  fileName?: string | undefined;
}

export const listDraftSchema = v.object({
  table: v.optional(tableSchema),
  text: v.string(),
  choices: choicesSchema,
  fileName: v.optional(v.string()),
});

export const EMPTY_LIST: ListDraft = { text: "", choices: {} };

export const isEmptyList = ({ table, text }: ListDraft): boolean => !table && !text.trim();

/** Enough of a list to know it by. */
export function glimpseOf({ table, text }: ListDraft): string {
  const start = table?.rows[0] ? filledCells(table.rows[0]).join(" · ") : text;
  return start.trim().slice(0, 200).replace(/\n.*/s, "");
}

/** A deck as a table to edit. Even lessons stay even as it grows, and others are a third column. */
export function listOf(deck: Deck): ListDraft {
  const { pairs, lessons, languages } = deck;
  const size = LESSON_SIZES.find((one) => JSON.stringify(evenLessons(pairs.length, one)) === JSON.stringify(lessons));
  const rule: LessonRule = size ? { by: "size", size } : lessons ? { by: "column", column: 2 } : { by: "nothing" };
  const rows = (size ? pairs : cellsOf(deck)).map((cells, at): Row => ({ line: at + 1, cells, mark: "used" }));
  return { ...EMPTY_LIST, table: { rows, choices: { rowsAbove: 0, columns: [0, 1], lessons: rule, languages } } };
}

/** By default the choices are about the whole list, which is its table if it has one. */
export function withChoices(draft: ListDraft, choices: Choices, of: Question["of"] = "table"): ListDraft {
  const { table } = draft;
  return table && of === "table"
    ? { ...draft, table: { ...table, choices: { ...table.choices, ...choices } } }
    : { ...draft, choices: { ...draft.choices, ...choices } };
}

/** The list with one side in another column. The column of the other side swaps the two. */
export function withColumn(draft: ListDraft, list: List, side: 0 | 1, column: number): ListDraft {
  const [own, other] = side ? [list.columns[1], list.columns[0]] : list.columns;
  const opposite = column === other ? own : other;
  const languages = column === other ? ([...list.languages].reverse() as [string, string]) : undefined;
  return withChoices(draft, { columns: side ? [opposite, column] : [column, opposite], languages });
}

/**
 * The list with its text taken into its table, which is how a row comes to be changed. What was read stays as it was
 * read. Twins get a second column, so that each card can be changed.
 */
export function withRows(draft: ListDraft, list: List, change = (row: Row, _at: number) => row): ListDraft {
  const { table, rowsAbove } = list;
  const [first] = list.columns;
  const columns = columnsToEdit(list);
  const doubled = (row: Row) => withCells(row, { [columns[1]]: row.cells[first] ?? "" });
  const rows = (columns === list.columns ? table.rows : table.rows.map(doubled)).map(change);
  return { ...draft, ...EMPTY_LIST, table: { ...table, rows, choices: { ...table.choices, rowsAbove, columns } } };
}

export function columnsToEdit({ columns, allColumns }: List): List["columns"] {
  return columns[0] === columns[1] ? [columns[0], Math.max(...allColumns) + 1] : columns;
}

export function withCells(row: Row, changed: Record<number, string>): Row {
  const cells: string[] = Object.assign([...row.cells], changed);
  return { ...row, cells: Array.from(cells, (cell = "") => cell) };
}

/** The list with these rows in the deck or out of it. */
export function withUse(draft: ListDraft, list: List, places: number[], isUsed: boolean): ListDraft {
  const chosen = new Set(places);
  const [first = 0] = places;
  const isAbove = (at: number) => isUsed && at > first && at < list.rowsAbove;
  const marked = withRows(draft, list, (row, at) =>
    chosen.has(at) || isAbove(at) ? { ...row, mark: isUsed && chosen.has(at) ? "used" : "unused" } : row,
  );
  return isUsed && first < list.rowsAbove ? withChoices(marked, { rowsAbove: first }) : marked;
}
