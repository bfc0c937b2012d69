// Unpacks the XML of a workbook. It counts what comes out, since the sizes in a zip can lie.

import { Unzip, UnzipInflate } from "fflate";
import { MOST_ROWS } from "./table.ts";

/** In characters: of the XML that holds something, and of all of it. */
const MOST_KEPT = 40_000_000;
const MOST_UNPACKED = 150_000_000;

/** This many bytes unpack to a thousand times as many at most. */
const STEP = 8192;

/** A spreadsheet saves each cell and row that has a style, even with nothing in it. */
const EMPTY_CELL = /<c r="[^<>]*(?:\/>|><\/c>)/g;
const EMPTY_ROW = /<row r="[^<>]*(?:\/>|><\/row>)/g;

/** The file holds far more than any deck. */
export class TooLong extends Error {}

/** Every name in a zip, with the text of those that are a workbook's XML. */
export function unzipXml(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [unpacked, kept] = [0, 0];
  const zip = new Unzip((file) => {
    parts.set(file.name, "");
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let rows = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      const xml = decoder.decode(chunk, { stream: !isLast }).replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
      unpacked += chunk.length;
      kept += xml.length;
      rows += xml.match(/<\/(?:v|is)><\/c><\/row>/g)?.length ?? 0;
      if (unpacked > MOST_UNPACKED || kept > MOST_KEPT || rows > MOST_ROWS) throw new TooLong();
      parts.set(file.name, parts.get(file.name) + xml);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}
