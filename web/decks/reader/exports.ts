// What Excel, Anki, Quizlet and chats put in their exports besides cards.

import { delimiterNamed, type Separator } from "./rows.ts";

export interface Export {
  /** The cards' text. It is as long as the export, so that an offset in one is the same offset in the other. */
  body: string;
  separator: Separator | undefined;
  title: string | undefined;
  isHtml: boolean;
  /** Anki's ids, note types, deck names and tags. */
  ownColumns: number[];
}

const SETTING = /^(?:"?(sep)=(.)"?[,;\t]*|#(separator|html|tags|columns|notetype|deck|\w+ column):(.*))$/i;

/** The fence round a block of Markdown, and the rule under its table's headings. */
const RULE = /^(?:```\w*|\|[-:| ]+\|)$/;

export function unwrapExport(text: string): Export {
  const settings = new Map<string, string>();
  const lines = text.split("\n").map((line) => (RULE.test(line) ? " ".repeat(line.length) : line));
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const [name, value = ""] = SETTING.exec(line)?.slice(1).filter(Boolean) ?? [];
    if (!name) break;
    settings.set(name.toLowerCase(), value.length > 1 ? value.trim() : value);
    lines[index] = " ".repeat(line.length);
  }
  return {
    body: cardsOnLines(lines.join("\n")),
    separator: delimiterNamed(settings.get("sep") ?? settings.get("separator") ?? ""),
    title: settings.get("deck"),
    isHtml: settings.get("html") === "true",
    ownColumns: [...settings].flatMap(([name, value]) => (name.endsWith(" column") ? Number(value) - 1 : [])),
  };
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function cardsOnLines(text: string): string {
  const cards = text.split(";").filter((card) => card.trim() !== "");
  const isOneLine = !text.trim().includes("\n");
  return isOneLine && cards.length > 2 && cards.every((card) => /\t|,| - /.test(card))
    ? text.replace(/;/g, "\n")
    : text;
}

const ENTITIES = new Map(Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/** The words of one of Anki's fields, without its styles, pictures and sounds. */
export function wordsInHtml(html: string): string {
  return html
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, "")
    .replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w{2,4}));/gi, (whole, code, name) =>
      code ? String.fromCodePoint(Number(code.replace(/x/i, "0x"))) : (ENTITIES.get(name) ?? whole),
    );
}
