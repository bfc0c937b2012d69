// What notes and chats, mostly in Markdown, say about their own lines: which are titles, and which head a table.

import { headingIn } from "./headings.ts";
import { isWide, type Row } from "./table.ts";

/** The settings above a blog post or a note. */
const FRONT_MATTER = /^---\n(?=(?:.+\n){0,20}?(?:title|layout|tags):)(?:.+\n){1,20}?---\n(?=\s*\S)/;
/** A title, a comment or a remark. In "# - hash" and "> 5", the sign is a side. */
const TITLE = /^(?:#{1,6} +[\p{L}\p{N}\p{So}*¿¡]|> +[\p{L}*])[^\t]*$/u;

const isTableRule = (line: string) => /^[-:| ]+$/.test(line) && line.includes("|") && /--|[|:]-/.test(line);
const isRule = (line: string) => /^(?:```\w*|[-=_*]{3,}) *$/.test(line) || isTableRule(line);

export interface Markdown {
  /** The text without its rules, fences and tables' left borders, with each line in its place. */
  body: string;
  /** The numbers of the lines that head a table. */
  headings: Set<number>;
  titles: Map<number, string>;
}

export function markdownIn(text: string): Markdown {
  const lines = text.replace(FRONT_MATTER, (settings) => settings.replace(/.+/g, "")).split("\n");
  const marked = [...lines.keys()].filter((at) => TITLE.test(lines[at] ?? ""));
  const titles = new Map([...marked, ...numberedTitles(lines)].map((at) => [at + 1, lines[at] ?? ""]));
  // A list whose every line is quoted has no titles.
  if (titles.size * 2 > lines.filter(Boolean).length) titles.clear();
  const headings = new Set(lines.flatMap((line, at) => (isTableRule(line) ? at : [])));
  const bare = lines.map((line) => (isRule(line) ? "" : headings.size > 0 ? line.replace(/^ *\|/, "") : line));
  return { body: bare.join("\n"), headings, titles };
}

/** The places of lines such as "Unit 2 - Food", if there are several and each begins a paragraph. */
function numberedTitles(lines: string[]): number[] {
  const isNumbered = (line = "") => headingIn(/^(\p{L}+) \d+ ?[-–—:.] [^\t]*$/u.exec(line)?.[1])?.kind === "unit";
  const places = [...lines.keys()].filter((at) => isNumbered(lines[at]));
  return places.length > 1 && places.every((at) => !lines[at - 1]?.trim()) ? places : [];
}

/**
 * The rows with each title whole, and with the columns of every table under those of the same name in the first.
 * A table that has none of those names may be about anything.
 */
export function asMarked(rows: Row[], { headings, titles }: Markdown): Row[] {
  let names: string[] | undefined;
  let order: number[] = [];
  let isOther = false;
  return rows.map((row): Row => {
    if (!isWide(row)) return row;
    const title = titles.get(row.line);
    if (title) return { line: row.line, cells: [title] };
    const isHeading = headings.has(row.line);
    if (isHeading) {
      const own = row.cells.map((cell) => cell.replace(/\*/g, "").trim().toLowerCase());
      names ??= own;
      order = inOrderOf(names, own);
      isOther = !names.some((name) => name && own.includes(name));
    }
    if (!names) return row;
    const cells = [...order.map((column) => row.cells[column] ?? ""), ...row.cells.slice(order.length)];
    return { ...row, cells, mark: isHeading ? "heading" : isOther ? "other-table" : row.mark };
  });
}

/** The columns of `own`: each in the place of its namesake, and the others in the places that are left. */
function inOrderOf(names: string[], own: string[]): number[] {
  const same = names.map((name, at) => (name && names.indexOf(name) === at ? own.indexOf(name) : -1));
  const others = [...own.keys()].filter((column) => !same.includes(column));
  return [...same.map((column) => (column < 0 ? (others.shift() ?? -1) : column)), ...others];
}
