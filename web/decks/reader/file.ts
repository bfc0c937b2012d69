// Turns a file into a list, or says what kind of file it is instead.

import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { decode } from "./encodings.ts";
import type { ListSource } from "./list.ts";
import { filledCells, isWide, MOST_ROWS, type Row, type Table } from "./table.ts";
import { isTooLong, tidied } from "./text.ts";
import { readWorkbook, type Sheet } from "./workbook.ts";
import { TooLong, unzipXml } from "./zip.ts";

/** In bytes. */
export const LARGEST_FILE = 20_000_000;

/** One way to read a file: a sheet of a workbook, or text in one encoding. */
export interface Version {
  /** With none, it is all the sheets together. */
  name?: string;
  /** A little of it, to know it by. */
  lines: string[];
  source: ListSource;
}

export type FileFault =
  | "too-large"
  | "too-long"
  | "empty"
  | "damaged"
  | "old-excel"
  | "other-spreadsheet"
  | "anki-package"
  | "document"
  | "picture"
  | "not-text";

export interface OpenFile {
  by: "sheet" | "encoding";
  /** If there are several, the file's owner chooses. */
  versions: Version[];
}

type Opened = OpenFile | { fault: FileFault };

/** Unreadable kinds of file, recognised by their first bytes, since a name may say anything. */
const SIGNATURES: [RegExp, FileFault][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, "old-excel"],
  [/^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i, "document"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, "picture"],
];

/** Unreadable kinds of zip, recognised by the name of a file inside. */
const PACKAGES: [RegExp, FileFault][] = [
  [/^collection\.anki/, "anki-package"],
  [/^(word|ppt)\//, "document"],
  [/^(mimetype$|Index\/|xl\/workbook\.bin)/, "other-spreadsheet"],
];

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export async function openFile(file: Blob): Promise<Opened> {
  try {
    const start = String.fromCharCode(...(await bytesOf(file.slice(0, 32))));
    const fault = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
    if (fault) return { fault };
    if (file.size > LARGEST_FILE) return { fault: "too-large" };
    return start.startsWith("PK\x03\x04") ? openZip(await bytesOf(file)) : await openText(file);
  } catch (error) {
    // Besides a broken zip, this may be a folder, or a file that has gone since it was chosen.
    return { fault: error instanceof TooLong ? "too-long" : "damaged" };
  }
}

async function openText(file: Blob): Promise<Opened> {
  const readings = await decode(file);
  const [first] = readings;
  if (!first) return { fault: "not-text" };
  if (!first.text.trim()) return { fault: "empty" };
  if (isTooLong(first.text)) return { fault: "too-long" };
  const versions = readings.map(({ encoding, text, lines }) => ({
    name: encoding,
    lines,
    source: { text: tidied(text), choices: {} },
  }));
  return { by: "encoding", versions };
}

function openZip(bytes: Uint8Array): Opened {
  const parts = unzipXml(bytes);
  if (!parts.has("xl/workbook.xml")) {
    const names = [...parts.keys()];
    const known = PACKAGES.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
    return { fault: known ?? (names.some((name) => /^xl\/|^\[Content_Types/.test(name)) ? "damaged" : "not-text") };
  }
  const filled = readWorkbook(parts).filter(({ rows }) => rows.length > 0);
  // A cover sheet is too short to make a deck.
  const lists = filled.filter(({ rows }) => rows.length >= DECK_LIMITS.leastPairs);
  const sheets = lists.length > 0 ? lists : filled;
  if (sheets.length === 0) return { fault: "empty" };

  const versions = sheets.map(({ name, ...table }): Version => ({ name, ...versionOf({ ...table, choices: {} }) }));
  const together = allTogether(sheets);
  return { by: "sheet", versions: together ? [...versions, versionOf(together)] : versions };
}

function versionOf(table: Table): Version {
  const lines = table.rows.slice(0, 2).map((row) => filledCells(row).join(" · ").slice(0, 90));
  return { lines, source: { table, text: "", choices: {} } };
}

/** Sheets of the same width as one table, with a column that makes each a lesson. */
function allTogether(sheets: Sheet[]): Table | undefined {
  const widths = new Set(sheets.map(({ rows }) => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)));
  const [column = 0] = widths;
  const named = (row: Row, name: string) => [...Array.from({ length: column }, (_, at) => row.cells[at] ?? ""), name];
  const rows = sheets.flatMap(({ name, rows }) =>
    rows.map((row) => (isWide(row) ? { ...row, cells: named(row, name) } : row)),
  );
  if (sheets.length < 2 || widths.size > 1 || rows.length > MOST_ROWS) return undefined;
  const hiddenColumns = [...new Set(sheets.flatMap(({ hiddenColumns }) => hiddenColumns))];
  return { rows, hiddenColumns, choices: { lessons: { by: "column", column } } };
}
