// What Excel, Anki, Quizlet, Word and chats put in a list besides its cards.

import { type Markdown, markdownIn } from "./markdown.ts";
import { DELIMITERS, fittingSeparators, SEPARATORS, type Separator, sampleOf } from "./separators.ts";
import type { Table } from "./table.ts";

/** The text with each line in its place, and what the program that wrote it says about it. */
interface Unwrapped extends Omit<Table, "rows"> {
  body: string;
  markdown?: Markdown;
}

const EXCEL_SETTING = /^\s*"?sep=(.)"?[,;\t]*$/im;
const ANKI_SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|[\w ]+ column):(.*)$/i;
const ANKI_SEPARATORS: Record<string, Separator> = { pipe: "bar", ":": "colon", " ": "space" };

const BULLET = String.raw`(?:[•◦▪·*>–-](?: \[[ x]\])?|[o\uf0b7](?=\t)|(\d+)[.)])(?:\t| +(?![-–—=] ))`;
const LIST_MARKER = new RegExp(String.raw`^[ \t]{0,20}(?:${BULLET}|(\d+)[.)、．）](?=\p{L}))`, "gmu");

export function unwrap(text: string): Unwrapped {
  const excel = EXCEL_SETTING.exec(text.slice(0, 40));
  if (excel?.index === 0) {
    const body = text.slice(excel[0].length);
    return { body, choices: { separator: separatorNamed(excel[1]), cutsAtEvery: true } };
  }
  const anki = fromAnki(text);
  if (anki) return anki;
  const markdown = markdownIn(text);
  return { body: withoutMarkers(cardsOnLines(markdown.body)), markdown, choices: {} };
}

function separatorNamed(written = ""): Separator | undefined {
  const name = written.length > 1 ? written.trim().toLowerCase() : written;
  return ANKI_SEPARATORS[name] ?? SEPARATORS.find((separator) => [separator, DELIMITERS[separator]].includes(name));
}

/** Anki's settings and comments are the first lines that begin with "#". It never writes headings. */
function fromAnki(text: string): Unwrapped | undefined {
  const top = text.split("\n", 100);
  const firstNote = top.findIndex((line) => line.trim() && !line.startsWith("#"));
  const header = firstNote < 0 ? top : top.slice(0, firstNote);
  const settings = new Map<string, string>();
  for (const [, name, value] of header.map((line) => ANKI_SETTING.exec(line) ?? [])) {
    if (name) settings.set(name.toLowerCase(), value ?? "");
  }
  if (settings.size === 0) return undefined;

  const separator = separatorNamed(settings.get("separator"));
  const names = settings.get("columns")?.split(/[\t,;|:]/) ?? [];
  for (const [name, value] of settings) {
    if (name.endsWith(" column") && /^[1-9]\d?$/.test(value.trim())) names[Number(value) - 1] = name.slice(0, -7);
  }
  return {
    body: "\n".repeat(header.length) + text.slice(header.join("\n").length + 1),
    choices: {
      separator,
      cutsAtEvery: separator && separator !== "space" ? true : undefined,
      isMarkup: settings.get("html")?.trim() !== "false",
      rowsAbove: 0,
    },
    title: settings.get("deck"),
    names: Array.from(names, (name = "") => name),
  };
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function cardsOnLines(text: string): string {
  if (text.trim().includes("\n")) return text;
  const cards = text.split(";").filter((card) => card.trim() !== "");
  return cards.length > 2 && cards.every((card) => /\t|,| - /.test(card)) ? text.replace(/;/g, "\n") : text;
}

/** Takes off the bullets, or the numbers that count the lines, if most lines have them. */
function withoutMarkers(text: string): string {
  const lines = sampleOf(text);
  const markers = [...lines.join("\n").matchAll(LIST_MARKER)];
  if (markers.length * 2 < lines.length || markers.length < 2) return text;
  const numbers = markers.flatMap(([, spaced, number = spaced]) => (number ? Number(number) : []));
  if (numbers.filter((number, at) => number === (numbers[at - 1] ?? number - 1) + 1).length * 4 < numbers.length * 3)
    return text;

  const bare = text.replace(LIST_MARKER, "");
  const [separator] = fittingSeparators(sampleOf(bare));
  // Before a tab or a word, a number is a cell like any other, unless the rest of the line is a pair in another spelling.
  const isCell =
    numbers.length > 0 && markers.some(([marker]) => !marker.endsWith(" ")) && (separator ?? "tab") === "tab";
  return isCell ? text : bare;
}
