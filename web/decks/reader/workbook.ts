// The cells of an .xlsx file, as its spreadsheet shows them.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import SSF from "ssf";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { lowered, raised } from "./markup.ts";
import { columnsOf, MOST_COLUMNS, MOST_ROWS, type Row } from "./table.ts";
import { LONGEST_TEXT } from "./text.ts";
import { TooLong } from "./zip.ts";

export interface Sheet {
  name: string;
  rows: Row[];
  hiddenColumns: number[];
}

const MOST_SHEETS = 100;

/**
 * Excel shows these built-in formats in the style of each computer: its short date, and the dates and times of East Asia.
 * Ours are read the same way everywhere.
 */
const LOCAL_FORMAT = /^(14|2[7-9]|3[0-6]|5[0-8])$/;
const DATE_OR_TIME = "[<1]h:mm;yyyy-mm-dd";

const isTrue = (value = "") => /^(1|true)$/.test(value);

/** The sheets that are not hidden. `parts` is the file's XML, by path. */
export function readWorkbook(parts: Map<string, string>): Sheet[] {
  const open = (path: string) => (parts.has(path) ? parseXml(parts.get(path) ?? "").root : null);
  const workbook = open("xl/workbook.xml");
  const links = within(open("xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (isIt: (link: XmlElement) => boolean) =>
    open((links.find(isIt)?.attributes.Target ?? "").replace(/^(\/?xl\/)?/, "xl/"));
  const ofType = (type: string) => linked(({ attributes }) => attributes.Type?.endsWith(type) ?? false);

  const strings = within(ofType("/sharedStrings"), "si").map(textIn);
  const formats = formatsIn(ofType("/styles"));
  const date1904 = isTrue(within(workbook, "workbookPr")[0]?.attributes.date1904);

  function shown(cell: XmlElement): string {
    const { t: type = "n", s: style = 0 } = cell.attributes;
    const value = within(cell, "v")[0]?.text ?? "";
    const formula = within(cell, "f")[0]?.text;
    if (type === "inlineStr") return within(cell, "is").map(textIn).join("");
    // A program that cannot calculate saves a formula with no result.
    if (value === "") return formula && type !== "str" ? `=${formula}` : "";
    if (type === "s") return strings[Number(value)] ?? "\ufffd";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type !== "n") return unescaped(value).replace(/T00:00:00(\.0+)?Z?$/, "");
    try {
      return SSF.format(formats[Number(style)] ?? 0, Number(value), { date1904 }).trim() || value;
    } catch {
      return value;
    }
  }

  const sheets = within(workbook, "sheets", "sheet");
  if (sheets.length > MOST_SHEETS) throw new TooLong();
  const seen = new Set<unknown>();
  return sheets.flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const target = links.find((link) => link.attributes.Id === id)?.attributes.Target;
    if (/hidden/i.test(attributes.state ?? "") || seen.has(target)) return [];
    seen.add(target);
    const sheet = linked((link) => link.attributes.Target === target);
    if (!sheet) throw new Error("A sheet is missing");
    const rows = rowsIn(sheet, shown);
    return { name: attributes.name ?? "", rows, hiddenColumns: hiddenColumnsIn(sheet, rows) };
  });
}

function rowsIn(sheet: XmlElement, shown: (cell: XmlElement) => string): Row[] {
  const rows: Row[] = [];
  let [line, length] = [0, 0];
  for (const row of within(sheet, "sheetData", "row")) {
    line = Number(/^\d+$/.exec(row.attributes.r ?? "")) || line + 1;
    const cells: string[] = [];
    let column = 0;
    for (const cell of within(row, "c")) {
      const letters = cell.attributes.r?.match(/[A-Z]/g);
      column = letters?.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) ?? column + 1;
      // A cell of this length is too long for a card, and the rest of it is never shown.
      const text = column > MOST_COLUMNS ? "" : shown(cell).slice(0, DECK_LIMITS.faceBytes + 1);
      if (text.trim()) cells[column - 1] = text;
      // Cells may share one long string many times over.
      length += text.length;
    }
    if (cells.length === 0) continue;
    const mark = isTrue(row.attributes.hidden) ? "hidden" : undefined;
    rows.push({ line, cells: Array.from(cells, (cell = "") => cell), ...(mark && { mark }) });
    if (rows.length > MOST_ROWS || length > 2 * LONGEST_TEXT) throw new TooLong();
  }
  return rows;
}

/** Those that have anything in them. */
function hiddenColumnsIn(sheet: XmlElement, rows: Row[]): number[] {
  const hidden = within(sheet, "cols", "col").filter(({ attributes }) => isTrue(attributes.hidden));
  const isHidden = (column: number) =>
    hidden.some(({ attributes: { min, max } }) => Number(min) <= column + 1 && column < Number(max));
  return columnsOf(rows).filter(isHidden);
}

/** Each style's number format: a pattern, or the number of a built-in one. */
function formatsIn(styles: XmlElement | null): (string | number)[] {
  const own = new Map(within(styles, "numFmts", "numFmt").map(({ attributes: at }) => [at.numFmtId, at.formatCode]));
  return within(styles, "cellXfs", "xf").map(({ attributes: { numFmtId } }) => {
    const id = Number(numFmtId ?? 0);
    // Excel allows no longer a pattern, and a longer one is slow to apply.
    return own.get(numFmtId)?.slice(0, 255) ?? (LOCAL_FORMAT.test(`${id}`) ? DATE_OR_TIME : id);
  });
}

/** A string's text, whether plain or in styled runs, without the reading that Japanese Excel notes beside it. */
function textIn(string: XmlElement): string {
  const runs = [string, ...within(string, "r")].map((run) => {
    const text = unescaped(within(run, "t")[0]?.text ?? "");
    const position = within(run, "rPr", "vertAlign")[0]?.attributes.val;
    return position === "superscript" ? raised(text) : position === "subscript" ? lowered(text) : text;
  });
  return runs.join("");
}

function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** The elements at the end of a path of names, under any prefix. */
function within(element: XmlElement | null, ...path: string[]): XmlElement[] {
  const named = (name: string) => (parent: XmlElement) =>
    parent.children.filter(
      (child): child is XmlElement => child instanceof XmlElement && child.name.replace(/^\w+:/, "") === name,
    );
  return path.reduce((found, name) => found.flatMap(named(name)), element ? [element] : []);
}
