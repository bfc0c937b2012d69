// The cells of an .xlsx file, as its spreadsheet shows them.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import SSF from "ssf";

export interface Sheet {
  name: string;
  /** Empty rows and cells keep their places, so that a line of the list is the row of that number. */
  rows: string[][];
}

/** A sheet past these limits is no list of words, and a cell's address alone could fill the memory. */
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 200;
const MOST_SHEETS = 100;

export class SheetTooLarge extends Error {}

/** Excel shows its format 14 in the style of each computer. This one is read the same way everywhere. */
const SHORT_DATE = { id: 14, format: "yyyy-mm-dd" };

/** The sheets that are not hidden, with the one that was open first. `parts` is the file's XML, by path. */
export function readWorkbook(parts: Map<string, string>): Sheet[] {
  const open = (path: string) => (parts.has(path) ? parseXml(parts.get(path) ?? "").root : null);
  const workbook = open("xl/workbook.xml");
  const links = within(open("xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (isIt: (link: XmlElement) => boolean) =>
    open((links.find(isIt)?.attributes.Target ?? "").replace(/^(\/?xl\/)?/, "xl/"));
  const ofType = (type: string) => linked(({ attributes }) => attributes.Type?.endsWith(type) ?? false);

  const strings = within(ofType("/sharedStrings"), "si").map(textIn);
  const formats = formatsIn(ofType("/styles"));
  const date1904 = /1|true/.test(within(workbook, "workbookPr")[0]?.attributes.date1904 ?? "");

  function shown(cell: XmlElement): string {
    const { t: type = "n", s: style = 0 } = cell.attributes;
    const value = within(cell, "v")[0]?.text ?? "";
    const formula = within(cell, "f")[0]?.text;
    if (type === "inlineStr") return within(cell, "is").map(textIn).join("");
    // A program that cannot calculate saves a formula with no result.
    if (value === "") return formula && type !== "str" ? `=${formula}` : "";
    if (type === "s") return strings[Number(value)] ?? "\ufffd";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type !== "n") return value.replace(/T00:00:00(\.0+)?Z?$/, "");
    try {
      return SSF.format(formats[Number(style)] ?? 0, Number(value), { date1904 }).trim() || value;
    } catch {
      return value;
    }
  }

  const active = Number(within(workbook, "bookViews", "workbookView")[0]?.attributes.activeTab ?? 0);
  const sheets = within(workbook, "sheets", "sheet");
  if (sheets.length > MOST_SHEETS) throw new SheetTooLarge();
  const inOrder = new Set([...sheets.slice(active, active + 1), ...sheets]);
  const seen = new Set<unknown>();
  return [...inOrder].flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const target = links.find((link) => link.attributes.Id === id)?.attributes.Target;
    if (/hidden/i.test(attributes.state ?? "") || seen.has(target)) return [];
    seen.add(target);
    const sheet = linked((link) => link.attributes.Target === target);
    if (!sheet) throw new Error("A sheet is missing");
    return { name: attributes.name ?? "", rows: rowsIn(sheet, shown) };
  });
}

function rowsIn(sheet: XmlElement, shown: (cell: XmlElement) => string): string[][] {
  const rows: string[][] = [];
  let line = 0;
  for (const row of within(sheet, "sheetData", "row")) {
    line = Number(row.attributes.r) || line + 1;
    let column = 0;
    for (const cell of within(row, "c")) {
      const letters = cell.attributes.r?.match(/[A-Z]/g);
      column = letters?.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) ?? column + 1;
      const text = shown(cell);
      if (text === "") continue;
      if (line > MOST_ROWS || column > MOST_COLUMNS) throw new SheetTooLarge();
      const cells = rows[line - 1] ?? [];
      cells[column - 1] = text;
      rows[line - 1] = cells;
    }
  }
  return Array.from(rows, (cells = []) => Array.from(cells, (cell = "") => cell));
}

/** Each style's number format: a pattern, or the number of a built-in one. */
function formatsIn(styles: XmlElement | null): (string | number)[] {
  const own = new Map(within(styles, "numFmts", "numFmt").map(({ attributes: at }) => [at.numFmtId, at.formatCode]));
  return within(styles, "cellXfs", "xf").map(({ attributes: { numFmtId } }) => {
    const id = Number(numFmtId ?? 0);
    // Excel allows no longer a pattern, and a longer one is slow to apply.
    return own.get(numFmtId)?.slice(0, 255) ?? (id === SHORT_DATE.id ? SHORT_DATE.format : id);
  });
}

/** A string's text, whether plain or in styled runs, without the reading that Japanese Excel notes beside it. */
function textIn(string: XmlElement): string {
  return [...within(string, "t"), ...within(string, "r", "t")]
    .map(({ text }) => text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))))
    .join("");
}

/** The elements at the end of a path of names, under any prefix. */
function within(element: XmlElement | null, ...path: string[]): XmlElement[] {
  const named = (name: string) => (parent: XmlElement) =>
    parent.children.filter(
      (child): child is XmlElement => child instanceof XmlElement && child.name.replace(/^\w+:/, "") === name,
    );
  return path.reduce((found, name) => found.flatMap(named(name)), element ? [element] : []);
}
