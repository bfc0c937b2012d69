// Turns a file into text for `readList`, or says what kind of file it is instead.

import { Unzip, UnzipInflate } from "fflate";
import { guessEncoding } from "./encodings.ts";
import { unwrapExport } from "./exports.ts";
import { type Choices, LONGEST_LIST, withPlainLineEnds } from "./list.ts";
import { guessSeparator, writeRow } from "./rows.ts";
import { readWorkbook, type Sheet, SheetTooLarge } from "./workbook.ts";

/** The size limits in bytes: of the chosen file, and of a spreadsheet's XML once it is unpacked. */
export const LARGEST_FILE = 2_000_000;
const LARGEST_UNPACKED = 5_000_000;

/** UTF-8, and the encodings in which Excel saves text around the world. */
const ENCODINGS =
  "utf-8 windows-1252 utf-16le utf-16be windows-1250 windows-1251 windows-1254 windows-1256 shift_jis gbk big5 euc-kr macintosh";

/** One way to read a file: a sheet of a workbook, or text in one encoding. */
export interface Version {
  name: string;
  text: string;
  choices: Choices;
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

/** The likeliest version comes first. */
export type Opened = { by: "sheet" | "encoding"; versions: [Version, ...Version[]] } | { fault: FileFault };

/** Unreadable kinds of file, recognised by their first bytes, since a name may say anything. */
const SIGNATURES: [RegExp, FileFault][] = [
  [/^\xd0\xcf/, "old-excel"],
  [/^(%PDF|\{\\rtf|\s*<(!doctype|html|\?xml))/i, "document"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, "picture"],
];

/** Unreadable kinds of zip, recognised by the name of a file inside. */
const PACKAGES: [RegExp, FileFault][] = [
  [/^collection\.anki/, "anki-package"],
  [/^(word|ppt)\//, "document"],
  [/^(mimetype$|Index\/|xl\/workbook\.bin)/, "other-spreadsheet"],
];

export function openFile(bytes: Uint8Array, fileName: string): Opened {
  if (bytes.length > LARGEST_FILE) return { fault: "too-large" };
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const fault = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (fault) return { fault };
  return start.startsWith("PK\x03\x04") ? openZip(bytes) : openText(bytes, fileName);
}

function openText(bytes: Uint8Array, fileName: string): Opened {
  const decode = (encoding: string) => withPlainLineEnds(new TextDecoder(encoding).decode(bytes));
  const likeliest = guessEncoding(bytes);
  const text = decode(likeliest);
  const controls = text.match(/[^\P{Cc}\s]/gu) ?? [];
  if (controls.length > text.length / 20) return { fault: "not-text" };
  if (text.length > LONGEST_LIST) return { fault: "too-long" };

  const exported = unwrapExport(text);
  const isCsv = /\.csv$/i.test(fileName) && !exported.separator;
  const choices = isCsv ? { separator: guessSeparator(exported.body, true) } : {};
  const encodings = text.trim() ? [...new Set([likeliest, ...ENCODINGS.split(" ")])] : [];
  const versions = encodings.map((name) => ({ name, text: decode(name), choices }));
  // Plain ASCII leaves nothing to choose.
  return opened("encoding", /^[\t\n -~]*$/.test(text) ? versions.slice(0, 1) : versions);
}

function openZip(bytes: Uint8Array): Opened {
  try {
    const parts = unzipXml(bytes);
    const names = [...parts.keys()];
    if (!parts.has("xl/workbook.xml")) {
      const known = PACKAGES.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
      return { fault: known ?? (names.some((name) => /^xl\/|^\[Content_Types/.test(name)) ? "damaged" : "not-text") };
    }
    const sheets = readWorkbook(parts).filter(({ rows }) => rows.length > 0);
    // A cover sheet is offered, but is not opened first.
    const isList = ({ rows }: Sheet) => rows.filter((cells) => cells.filter(Boolean).length > 1).length > 2;
    const versions = [...sheets.filter(isList), ...sheets.filter((sheet) => !isList(sheet))].map(
      ({ name, rows }): Version => {
        // Cells may share one long string many times over.
        if (rows.flat().reduce((sum, cell) => sum + cell.length + 1, 0) > LARGEST_UNPACKED) throw new SheetTooLarge();
        const oneLine = (cell: string) => cell.replace(/\s+/g, " ");
        const text = rows.map((cells) => writeRow(cells.map(oneLine), "tab")).join("\n");
        return { name, text, choices: { separator: "tab" } };
      },
    );
    return opened("sheet", versions);
  } catch (error) {
    return { fault: error instanceof SheetTooLarge ? "too-long" : "damaged" };
  }
}

function opened(by: "sheet" | "encoding", [first, ...others]: Version[]): Opened {
  return first ? { by, versions: [first, ...others] } : { fault: "empty" };
}

/** Every name in a zip, with the text of those that are a workbook's XML. It counts what comes out, as sizes can lie. */
function unzipXml(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  const zip = new Unzip((file) => {
    parts.set(file.name, "");
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LARGEST_UNPACKED) throw new SheetTooLarge();
      parts.set(file.name, parts.get(file.name) + decoder.decode(chunk, { stream: !isLast }));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  // A kilobyte unpacks to a megabyte at most.
  for (let at = 0; at < bytes.length; at += 1024) zip.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return parts;
}
