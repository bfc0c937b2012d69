// Turns a file's bytes into text. The browser obeys a byte-order mark, and otherwise reads UTF-8. A file that is neither
// does not say what it is, so it is read in each encoding, for its owner to choose.

import { LANGUAGE } from "#words/language";

/** The encodings in which Excel saves text around the world, each with the languages that it is for. */
const ENCODINGS = {
  "windows-1252": "en es pt fr de it",
  "windows-1250": "pl cs hu",
  "windows-1251": "uk ru bg",
  "windows-1256": "ar fa",
  gbk: "zh",
  shift_jis: "ja",
  big5: "zh-Hant",
  "euc-kr": "ko",
  "windows-1254": "tr",
  "windows-1253": "el",
  "windows-1255": "he",
  "windows-1257": "lt lv et",
  "windows-874": "th",
  macintosh: "",
  "utf-8": "",
};

export interface Decoded {
  encoding: string;
  text: string;
  /** Enough of its lines to tell it from the other readings. */
  lines: string[];
}

function readAs(file: Blob, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

const countIn = (text: string, pattern: RegExp) => text.slice(0, 100_000).match(pattern)?.length ?? 0;
const isText = (text: string) => countIn(text, /[^\P{Cc}\s]/gu) * 20 <= Math.min(text.length, 100_000);

/** The one reading of a file in Unicode, or each different reading that is text, with the page's language first. */
export async function decode(file: Blob): Promise<Decoded[]> {
  const unicode = await readAs(file, "utf-8");
  if (isText(unicode) && !unicode.includes("\ufffd")) return [{ encoding: "utf-8", text: unicode, lines: [] }];

  const isOurs = ([, languages]: [string, string]) => Number(languages.split(" ").includes(LANGUAGE));
  const narrow = Object.entries(ENCODINGS).sort((one, other) => isOurs(other) - isOurs(one));
  // Only UTF-16 has zeros in its letters and line ends.
  const encodings = countIn(unicode, /\0/g) > 1 ? ["utf-16le", "utf-16be"] : narrow.map(([encoding]) => encoding);
  const readings: Decoded[] = [];
  for (const encoding of encodings) {
    const text = await readAs(file, encoding);
    const isPossible = encoding === "utf-8" || !/[\ufffd\u0080-\u009f]/.test(text);
    const isNew = readings.every((other) => other.text !== text);
    if (isPossible && isNew && isText(text) && /[\n\r\t,;]/.test(text)) readings.push({ encoding, text, lines: [] });
  }
  return withTellingLines(readings);
}

/** Gives each reading the line with the most kinds of letter beyond ASCII, and those that part it from a lookalike. */
function withTellingLines(readings: Decoded[]): Decoded[] {
  const all = readings.map(({ text }) => text.split(/\r\n?|\n/));
  const unusual = (all[0] ?? []).map((line) => new Set(tellingPart(line).match(/[^\t -~]/g)).size);
  const best = unusual.reduce((most, count, at) => (count > (unusual[most] ?? 0) ? at : most), 0);
  return readings.map((reading, place) => {
    const lines = all[place] ?? [];
    const lookalikes = all.filter((other) => other !== lines && other[best] === lines[best]);
    const differences = lookalikes.map((other) => lines.findIndex((line, at) => line !== other[at]));
    return { ...reading, lines: [...new Set([best, ...differences])].map((at) => tellingPart(lines[at] ?? "")) };
  });
}

function tellingPart(line: string): string {
  const from = Math.max(0, line.search(/[^\t -~]/) - 30);
  return line.slice(from, from + 90);
}
