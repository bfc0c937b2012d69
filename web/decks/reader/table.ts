// What every source of a list becomes: rows of cells, and what is settled about how to read them.

import * as v from "valibot";
import { SEPARATORS } from "./separators.ts";

/** A list may have five times the rows that a deck has pairs, for its repeats and for notes that run over lines. */
export const MOST_ROWS = 50_000;
/** Cells further to the right are not read. */
export const MOST_COLUMNS = 200;

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const rowSchema = v.object({
  /** Its number in the text or the sheet, counted from 1. */
  line: index,
  cells: v.array(v.string()),
  /** "used" and "unused" are a person's word. The others are reasons to leave the row out. */
  mark: v.optional(v.picklist(["used", "unused", "heading", "hidden", "extra-cells", "runs-on", "other-table"])),
});

const lessonRuleSchema = v.variant("by", [
  v.object({ by: v.literal("nothing") }),
  v.object({ by: v.literal("sections") }),
  v.object({ by: v.literal("column"), column: index }),
  v.object({ by: v.literal("size"), size: v.pipe(index, v.minValue(1)) }),
]);

/** What a person, or the program that wrote the list, has said. The reader works out the rest, or asks. */
export const choicesSchema = v.partial(
  v.object({
    separator: v.picklist(SEPARATORS),
    /** Whether every separator ends a cell, even one that could be punctuation. */
    cutsAtEvery: v.boolean(),
    isMarkup: v.boolean(),
    /** How many rows come before the first pair: a title, headings, or anything else. */
    rowsAbove: index,
    /** The same column twice makes twins. */
    columns: v.strictTuple([index, index]),
    lessons: lessonRuleSchema,
    languages: v.strictTuple([v.string(), v.string()]),
  }),
);

export const tableSchema = v.object({
  /** Only those that have anything in them. */
  rows: v.array(rowSchema),
  choices: choicesSchema,
  title: v.optional(v.string()),
  /** The columns' names, where they are not in a row. */
  names: v.optional(v.array(v.string())),
  hiddenColumns: v.optional(v.array(index)),
});

export type Row = v.InferOutput<typeof rowSchema>;
export type LessonRule = v.InferOutput<typeof lessonRuleSchema>;
export type Choices = v.InferOutput<typeof choicesSchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type Columns = [number, number];

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim() !== "");
export const isWide = (row: Row): boolean => filledCells(row).length > 1;
export const cellsIn = (rows: Row[], column: number): string[] => rows.map(({ cells }) => cells[column]?.trim() ?? "");

/** The columns that have anything in them, in order. */
export function columnsOf(rows: Row[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) if (!filled.has(column) && cell.trim()) filled.add(column);
  }
  return [...filled].sort((one, other) => one - other);
}
