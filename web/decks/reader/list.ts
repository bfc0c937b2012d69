// Reads a list: every row becomes a pair or is named as left out. What the list does not settle is asked.

import { DECK_LIMITS, type Deck, type Pair } from "../../../src/games/deck.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { headingIn } from "./headings.ts";
import { languagesOf, NO_LANGUAGE } from "./languages.ts";
import { fittingColumns, fittingRowsAbove } from "./layout.ts";
import { hasHash, inLessons, lessonNames, lessonTitles, likeliestRule, nameIn, titleIn } from "./lessons.ts";
import { type Choices, type Columns, columnsOf, isWide, type LessonRule, type Row, type Table } from "./table.ts";
import { type Doubt, tableOfText } from "./text.ts";

/** A list as it is being written. Its text is read below its table, if it has one. */
export interface ListSource {
  table?: Table | undefined;
  text: string;
  /** How the text is read. The table has its own. */
  choices: Choices;
}

export interface Question {
  about: Doubt["about"];
  /** Whose choices an answer goes into. */
  of: "table" | "text";
  /** Of the columns that it is about. */
  names: string[];
  /** `pairs` are the first of those in which the answers differ. */
  answers: { choices: Choices; pairs: Pair[] }[];
}

export interface List {
  /** All of it as one table. */
  table: Table;
  /** One for each row. */
  entries: Entry[];
  rowsAbove: number;
  columns: Columns;
  /** Every column that has anything in it, and the names of those that have one. */
  allColumns: number[];
  names: string[];
  lessonRule: LessonRule;
  /** Of each entry, where the lessons have names of their own. */
  lessonNames: string[];
  languages: [string, string];
  /** Its title is the list's own, or empty. */
  deck: Deck;
  /** Until this is answered, the rest is only one of the readings. */
  question?: Question | undefined;
}

type Reading = [list: List, doubts: Doubt[]];

export function readList({ table, text, choices }: ListSource): List {
  if (!table) {
    const whole = tableOfText(text, choices);
    return asking("text", (answer) => {
      const isCutAnew = Object.keys(answer).some((key) => !["rowsAbove", "columns"].includes(key));
      const cut = isCutAnew ? tableOfText(text, { ...choices, ...answer }) : whole;
      const [list, doubts] = readTable(cut.table, answer);
      return [list, [...cut.doubts, ...doubts]];
    });
  }
  const above = asking("table", (answer) => readTable(table, answer));
  if (above.question || !text.trim()) return above;
  const below = readList({ text, choices });
  const settled = { rowsAbove: above.rowsAbove, columns: above.columns };
  const [list] = readTable({ ...table, rows: [...table.rows, ...rowsBelow(above, below)] }, settled);
  return { ...list, question: below.question };
}

/** The first reading, with a question about the first doubt whose answers would make different decks. */
function asking(of: Question["of"], read: (answer: Choices) => Reading): List {
  const [list, doubts] = read({});
  if (list.entries.length < DECK_LIMITS.leastPairs) return list;
  for (const { about, answers } of doubts.filter(({ answers }) => answers.length > 1)) {
    const readings = answers.map((choices, at) => {
      const { entries } = at === 0 ? list : read(choices)[0];
      const pairs = entries.flatMap((entry) => (entry.leftOut ? [] : [entry.pair]));
      return { choices, pairs, key: pairs.join("\n") };
    });
    const distinct = readings.filter(
      ({ key }, at) => (at === 0 || key) && readings.findIndex((other) => other.key === key) === at,
    );
    const [first, second] = distinct;
    if (!first || !second) continue;
    const differs = [...first.pairs, ""].findIndex((pair, at) => String(pair) !== String(second.pairs[at]));
    const from = Math.max(0, Math.min(differs, ...distinct.map(({ pairs }) => pairs.length - 1)));
    const shown = distinct.map(({ choices, pairs }) => ({ choices, pairs: pairs.slice(from, from + 2) }));
    return { ...list, question: { about, of, names: list.names, answers: shown } };
  }
  return list;
}

function readTable(table: Table, answer: Choices): Reading {
  const { rows, hiddenColumns } = table;
  const choices = { ...table.choices, ...answer };
  const tops = choices.rowsAbove === undefined ? fittingRowsAbove(rows) : [choices.rowsAbove];
  const [rowsAbove = 0] = tops;
  const headingRow = rows.slice(0, rowsAbove).filter(isWide).pop();
  const names = (table.names ?? headingRow?.cells ?? []).map(nameIn);
  const headings = names.map(headingIn);

  const body = rows.slice(rowsAbove).filter(({ mark }) => mark !== "heading");
  const sides = choices.columns ? [choices.columns] : fittingColumns(body, headings, hiddenColumns);
  const [columns = [0, 0]] = sides;
  const read = entriesOf(rows, rowsAbove, columns, headingRow);

  const allColumns = [...new Set([...columnsOf(body), ...columns])].sort((one, other) => one - other);
  const spare = allColumns.filter((column) => !columns.includes(column) && !hiddenColumns?.includes(column));
  const lessonRule = choices.lessons ?? likeliestRule(read, spare, headings);
  const inLesson = lessonNames(read, lessonRule, lessonRule.by === "column" ? names[lessonRule.column] : "");
  const { pairs, lessons } = inLessons(read, lessonRule, inLesson);
  const titles = lessonRule.by === "sections" ? lessonTitles(read) : new Set<Entry>();
  const firstLesson = read
    .slice(0, rowsAbove)
    .filter((entry) => titles.has(entry))
    .pop();
  const entries = read.map((entry, at): Entry => {
    const isLesson = at < rowsAbove ? entry === firstLesson : titles.has(entry);
    return isLesson ? { row: entry.row, leftOut: "lesson" } : entry;
  });

  const byScript = languagesOf(pairs);
  const languageOf = (side: 0 | 1) => {
    const heading = headings[columns[side]];
    return heading?.kind === "language" ? heading.language : byScript[side];
  };
  const languages = choices.languages ?? [languageOf(0), languageOf(1)];
  const top = entries.slice(0, rowsAbove).find(hasHash) ?? entries[0];
  const title = table.title ?? (top?.leftOut === "heading" && !isWide(top.row) ? titleIn(top.row) : "");
  const deck = {
    title: nameIn(title),
    pairs,
    ...(languages.some((tag) => tag !== NO_LANGUAGE) && { languages }),
    ...(lessons && { lessons }),
  };
  return [
    { table, entries, rowsAbove, columns, allColumns, names, lessonRule, lessonNames: inLesson, languages, deck },
    [
      { about: "headings", answers: tops.map((above) => ({ rowsAbove: above })) },
      { about: "columns", answers: sides.map((two) => ({ columns: two })) },
    ],
  ];
}

/** One list's rows, in the columns of the list above them, and in its last lesson unless they name their own. */
function rowsBelow(above: List, below: List): Row[] {
  const lastLine = above.table.rows[above.table.rows.length - 1]?.line ?? 0;
  const { lessonRule: rule } = above;
  const lastLesson = above.lessonNames[above.lessonNames.length - 1] ?? "";
  const isTwins = below.columns[0] === below.columns[1];
  return below.entries.map(({ row, leftOut }, at) => {
    const cells: string[] = [];
    if (rule.by === "column" && !leftOut) cells[rule.column] = below.lessonNames[at] || lastLesson;
    cells[above.columns[1]] = isTwins ? "" : (row.cells[below.columns[1]] ?? "");
    cells[above.columns[0]] = row.cells[below.columns[0]] ?? "";
    const isHeading = (leftOut === "heading" && isWide(row)) || (leftOut === "lesson" && rule.by === "column");
    return {
      line: lastLine + row.line,
      cells: Array.from(cells, (cell = "") => cell),
      mark: isHeading ? "unused" : row.mark,
    };
  });
}
