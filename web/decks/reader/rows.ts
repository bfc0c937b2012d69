// Cuts text into rows of cells. Its lines end in "\n".

import Papa from "papaparse";
import { cutOnce, DELIMITERS, type Separator, spellingsIn } from "./separators.ts";
import { filledCells, isWide, MOST_COLUMNS, type Row } from "./table.ts";

interface Cut {
  rows: Row[];
  /** Most rows have a second separator, which was taken for punctuation, and which may be the end of a cell. */
  mayCutMore: boolean;
}

/** Every row that has anything in it. `sample` is that of the text. */
export function cutRows(text: string, sample: string[], separator: Separator, cutsAtEvery?: boolean): Cut {
  const { patterns, weak } = spellingsIn(sample, separator);
  const delimiter = DELIMITERS[separator];
  if (delimiter && weak.length === 0) {
    const rows = delimitedRows(text, delimiter);
    // A typist lines two columns up with as many tabs as it takes.
    if (separator === "tab" && !cutsAtEvery && rows.every((row) => filledCells(row).length <= 2))
      return { rows: rows.map((row) => (isWide(row) ? { ...row, cells: filledCells(row) } : row)), mayCutMore: false };
    const isPunctuation = separator === "comma" || separator === "semicolon";
    return isPunctuation ? evenedOut(rows, delimiter, cutsAtEvery) : { rows, mayCutMore: false };
  }
  const lines = eachLine(text, (line) => [line.replace(/[\t,;]{1,200}$/, "")]);
  if (separator === "lines") return { rows: twoByTwo(lines), mayCutMore: false };

  let withMore = 0;
  const rows = lines.map(({ line, cells: [written = ""] }): Row => {
    const cells = [written.trim()];
    const cutLast = (last = cells[cells.length - 1] ?? "") =>
      cells.length > 1 && QUOTED.test(last) ? undefined : cutOnce(last, patterns);
    let cut = cutLast();
    const by = cut?.by;
    for (; cut && cells.length < (cutsAtEvery ? MOST_COLUMNS : 2); cut = cutLast()) cells.splice(-1, 1, ...cut.sides);
    const hasMore = cut && cut.by === by;
    if (hasMore) withMore++;
    // A second hyphen or comma is as likely to be the separator as the first.
    return { line, cells: cells.map(unquoted), ...(hasMore && by && weak.includes(by) && { mark: "extra-cells" }) };
  });
  const mayCutMore = withMore * 2 >= rows.length;
  return { rows: mayCutMore ? rows.map(({ line, cells }) => ({ line, cells })) : rows, mayCutMore };
}

function eachLine(text: string, cellsOf: (line: string) => string[]): Row[] {
  const rows = text
    .split("\n")
    .map((written, at) => ({ line: at + 1, cells: cellsOf(written).slice(0, MOST_COLUMNS) }));
  return rows.filter((row) => filledCells(row).length > 0);
}

function delimitedRows(text: string, delimiter: string): Row[] {
  const parse = (some: string) => Papa.parse<string[]>(some, { delimiter, newline: "\n" });
  const { data, errors } = parse(text);
  if (errors.length > 0) {
    // A stray quote would swallow the rows that follow it.
    return eachLine(text, (line) => {
      const alone = line.includes('"') ? parse(line) : undefined;
      return (alone?.errors.length === 0 && alone.data[0]) || line.split(delimiter);
    });
  }
  let line = 1;
  return data.flatMap((cells) => {
    const row: Row = { line, cells: cells.slice(0, MOST_COLUMNS) };
    line += cells.join("").split("\n").length;
    // Two stray quotes make one cell of the rows between them.
    const [first] = cells.filter(Boolean);
    if (first?.includes("\n") && first.split("\n", 1)[0]?.includes(delimiter)) row.mark = "runs-on";
    return filledCells(row).length > 0 ? row : [];
  });
}

/** Quizlet and people put no quotes round "perro, can", so a row with too many cells is joined where a space follows. */
function evenedOut(rows: Row[], delimiter: string, cutsAtEvery?: boolean): Cut {
  const joined = rows.map(({ cells }) =>
    cells.reduce((whole: string[], cell) => {
      whole.push(!cutsAtEvery && whole.length > 0 && /^ +\S/.test(cell) ? whole.pop() + delimiter + cell : cell);
      return whole;
    }, []),
  );
  // Spaces on both sides, as in "dog ; perro", leave nothing to go by.
  const isPadded = joined.filter(({ length }) => length === 1).length * 2 > rows.length;
  const width = usualWidth(isPadded ? rows.map(({ cells }) => cells) : joined);
  let joins = 0;
  const even = rows.map((row, at): Row => {
    const cells = joined[at] ?? [];
    if (!row.cells.slice(width).some((cell) => cell.trim())) return row;
    if (cells.length !== width) return { mark: "extra-cells", ...row };
    joins++;
    return { ...row, cells };
  });
  return { rows: even, mayCutMore: joins * 2 >= rows.length };
}

function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort(([one, ones], [other, others]) => others - ones || one - other)[0]?.[0] ?? 1;
}

/** A web page's list is often copied with each side on a line of its own. */
function twoByTwo(lines: Row[]): Row[] {
  return lines.flatMap(({ line, cells }, at) =>
    at % 2 ? [] : { line, cells: [...cells, ...(lines[at + 1]?.cells ?? [])] },
  );
}

const QUOTED = /^"[^"]*(?:""[^"]*)*"$/;

/** A spreadsheet of one column still quotes its commas. */
const unquoted = (cell: string) => (QUOTED.test(cell) ? cell.slice(1, -1).replace(/""/g, '"') : cell);
