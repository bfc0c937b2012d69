// Turns what Anki and chats write into plain words: HTML, sounds, cloze deletions and Markdown's marks.

const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
/** Bold, italics, code and links. */
const MARKED = /\*\*([^*\n]+)\*\*|\B\*(\p{L}[^*\n]*)\*\B|`([^`\n]+)`\B|\[([^[\]\n]+)\]\([^()[\s]+\)/gu;
const HTML = /<\/[a-z]\w*>|<br ?\/?>|<img src=["']|&(?:[a-z]\w{1,30}|#\w{2,7});/i;

/** Only Anki writes these. Anything else that looks like markup may be what a lesson on HTML is about. */
export const isAnkis = (text: string): boolean => text.search(SOUND) >= 0 || text.search(CLOZE) >= 0;
export const mayHaveMarkup = (text: string): boolean => HTML.test(text) || text.search(MARKED) >= 0;

/** Roughly the text without its markup, whose signs are no separators. A cloze deletion will become two cells. */
export function roughlyPlain(text: string): string {
  return text
    .replace(/<[^<>\n]*>|&#?\w+;/g, "")
    .replace(SOUND, "")
    .replace(CLOZE, "x\tx");
}

/** -1 if these cells have no cloze deletion. */
export const clozeColumn = (cells: string[]): number => cells.findIndex((cell) => cell.search(CLOZE) >= 0);

/** The answer of a cloze deletion takes the cell after it, where Anki has a note that is usually empty. */
export function plainCells(cells: string[], isHtml: boolean): string[] {
  const plain = cells.map((cell) => (isHtml ? wordsIn(cell) : cell).replace(SOUND, ""));
  const at = clozeColumn(plain);
  const cloze = plain[at];
  if (cloze)
    plain.splice(at, 2, cloze.replace(CLOZE, "…"), [...cloze.matchAll(CLOZE)].map(([, answer]) => answer).join(", "));
  return plain;
}

let template: HTMLTemplateElement | undefined;

/** A template's content is inert: it runs no script and fetches no picture. */
function wordsIn(cell: string): string {
  const html = cell.replace(MARKED, "$1$2$3$4");
  if (!/[<&]/.test(html)) return html;
  template ??= document.createElement("template");
  // The page's policy would report each style.
  template.innerHTML = html.replace(/(<[^<>]*\s)style=/gi, "$1data-style=");
  return textOf(template.content).replace(/\s+/g, " ");
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (/^(RT|RP|STYLE|SCRIPT)$/.test(node.nodeName)) return "";
  const text = Array.from(node.childNodes, textOf).join("");
  if (node.nodeName === "SUP") return raised(text);
  if (node.nodeName === "SUB") return lowered(text);
  return /^(BR|HR|DIV|P|LI|TD|H\d)$/.test(node.nodeName) ? ` ${text} ` : text;
}

const LEVEL = "0123456789+-−=()";
const RAISED = [`${LEVEL}abcdeghijklmnoprstuvwxyz `, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ "] as const;
const LOWERED = [`${LEVEL}aeinox `, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢₙₒₓ "] as const;

/** Unicode has raised and lowered forms of only some characters. Others are written as in a formula. */
function shifted(text: string, [from, to]: readonly [string, string], sign: string): string {
  const forms = [...text].map((character) => to[from.indexOf(character)]);
  return forms.every(Boolean) ? forms.join("") : `${sign}(${text})`;
}

export const raised = (text: string): string => shifted(text, RAISED, "^");
export const lowered = (text: string): string => shifted(text, LOWERED, "_");
