// Makes a table of text, and says in which other ways it could have been cut.

import { ownCsv } from "../csv.ts";
import { unwrap } from "./exports.ts";
import { countMeanings, headingIn } from "./headings.ts";
import { tableOfJson } from "./json.ts";
import { asMarked } from "./markdown.ts";
import { clozeColumn, isAnkis, mayHaveMarkup, plainCells, roughlyPlain } from "./markup.ts";
import { cutRows } from "./rows.ts";
import { fittingSeparators, lastResorts, sampleOf } from "./separators.ts";
import { type Choices, filledCells, isWide, MOST_ROWS, type Table } from "./table.ts";

/** In characters. A deck's worth of rows has room for 2,000 of notes in each. */
export const LONGEST_TEXT = 20_000_000;

/** A part of the reading that the list does not settle, with each way to settle it. The first is taken meanwhile. */
export interface Doubt {
  about: "separator" | "parts" | "markup" | "headings" | "columns";
  answers: Choices[];
}

/** With plain line ends, and without the empty cells that a spreadsheet saves below a list. */
export function tidied(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n,;".includes(text.charAt(end - 1))) end--;
  const lastLine = /^[^\r\n]*\r?\n?/.exec(text.slice(end, end + 1000))?.[0] ?? "";
  return (text.slice(0, end) + lastLine).replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

export function isTooLong(text: string): boolean {
  return text.length > LONGEST_TEXT || tidied(text).split("\n", MOST_ROWS + 2).length > MOST_ROWS + 1;
}

const given = (choices: Choices): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));

export function tableOfText(written: string, chosen: Choices): { table: Table; doubts: Doubt[] } {
  const text = tidied(written);
  const own = ownCsv(text) ?? tableOfJson(text);
  if (own) return { table: { ...own, choices: { ...own.choices, ...given(chosen) } }, doubts: [] };

  const { body, markdown, choices: said, ...about } = unwrap(text);
  const isAnki = isAnkis(body);
  const choices: Choices = { ...(isAnki && { isMarkup: true, rowsAbove: 0 }), ...given(said), ...given(chosen) };
  const mayBeMarkup = choices.isMarkup === undefined && mayHaveMarkup(body);
  const isMarkup = choices.isMarkup ?? mayBeMarkup;

  const titles = new Set(markdown?.titles.values());
  const lines = body.slice(0, 100_000).replace(/.+/g, (line) => (titles.has(line) ? "" : line));
  const sample = sampleOf(isAnki || mayHaveMarkup(lines) ? roughlyPlain(lines) : lines);
  const ofTables = markdown?.headings.size ? (["bar"] as const) : [];
  const fitting = choices.separator ? [choices.separator] : [...new Set([...ofTables, ...fittingSeparators(sample)])];
  const separators = fitting.length > 0 ? fitting : lastResorts(sample);
  const [separator = "none"] = separators;
  let cut = cutRows(body, sample, separator, choices.cutsAtEvery);
  const mayCutMore = () => cut.mayCutMore && choices.cutsAtEvery === undefined;
  if (mayCutMore()) {
    // Headings say how many columns there are.
    const every = cutRows(body, sample, separator, true);
    const top = every.rows.find(isWide)?.cells ?? [];
    if (top.length > 2 && countMeanings(top.map(headingIn)) > 1) cut = { ...every, mayCutMore: false };
  }
  const rows = markdown && separator !== "lines" ? asMarked(cut.rows, markdown) : cut.rows;
  const plain = isAnki || isMarkup ? rows.map((row) => ({ ...row, cells: plainCells(row.cells, isMarkup) })) : rows;

  const cloze = isAnki ? cut.rows.map(({ cells }) => clozeColumn(cells)).find((column) => column >= 0) : undefined;
  if (cloze !== undefined) choices.columns ??= [cloze, cloze + 1];

  const either = (key: keyof Choices, first: boolean) => [first, !first].map((value) => ({ [key]: value }));
  return {
    table: { ...about, rows: plain.filter((row) => filledCells(row).length > 0), choices: { ...choices, separator } },
    doubts: [
      { about: "separator", answers: separators.map((one) => ({ separator: one })) },
      { about: "parts", answers: mayCutMore() ? either("cutsAtEvery", false) : [] },
      { about: "markup", answers: mayBeMarkup ? either("isMarkup", true) : [] },
    ],
  };
}
