// Reads the English catalogues and their translations, and says what is missing, unused or wrong in them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileMessage } from "./compile.js";

/** @typedef {Map<string, Record<string, string>>} Catalogues */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ENDING = ".words.json";
/** The worker's own sentences are for programs. A page words an error by its code. */
const NEVER_TRANSLATED = ["edge"];

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), "utf8");

function sourceFiles() {
  return ["src", "web"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
}

/** In English. Files of one name make one catalogue, so that each game can add its own refusals. */
export function readCatalogues() {
  /** @type {Catalogues} */
  const catalogues = new Map();
  for (const file of sourceFiles().sort()) {
    if (!file.endsWith(ENDING)) continue;
    const name = basename(file, ENDING);
    const [earlier, messages] = [catalogues.get(name) ?? {}, JSON.parse(read(file))];
    const repeated = Object.keys(messages).find((key) => Object.hasOwn(earlier, key));
    if (repeated) throw new Error(`${file} has "${repeated}", and so does another ${name}${ENDING}.`);
    catalogues.set(name, { ...earlier, ...messages });
  }
  return catalogues;
}

/** @param {Catalogues} english */
function toTranslate(english) {
  return new Map([...english].filter(([name]) => !NEVER_TRANSLATED.includes(name)));
}

/** @type {(tag: string) => Catalogues} */
export function readTranslation(tag) {
  return new Map(Object.entries(JSON.parse(read(`translations/${tag}/messages.json`))));
}

/** @type {(english: Catalogues, translation: Catalogues, tag: string) => string[]} */
export function faultsOfTranslation(english, translation, tag) {
  const [sources, translated] = [byFullKey(toTranslate(english)), byFullKey(translation)];
  const unused = [...translated.keys()].filter((key) => !sources.has(key)).map((key) => `${key} is not used`);
  const wrong = [...sources].flatMap(([key, source]) => {
    const message = translated.get(key);
    if (!message) return `${key} is missing; in English it is ${JSON.stringify(source)}`;
    try {
      const [wanted, given] = [compileMessage(source, { tag: "en" }), compileMessage(message, { tag })];
      return given.signature === wanted.signature ? [] : `${key} takes ${given.signature}, not ${wanted.signature}`;
    } catch (error) {
      return `${key} is not valid: ${/** @type {Error} */ (error).message}`;
    }
  });
  return [...wrong, ...unused];
}

/**
 * English messages that no code names. Where code looks messages up by a value, it is enough that some code spells that
 * value. A catalogue that is only ever looked up, as the pictures' is, counts as used.
 * @param {Catalogues} english
 */
export function unusedMessages(english, sources = sourceFiles().filter(isCode).map(read)) {
  const used = new Set();
  const [named, lookedUp] = [new Set(), new Set()];
  for (const source of sources) {
    for (const [, clause = "", name] of source.matchAll(/import ([^;]+?) from "#words\/([\w-]+)"/g)) {
      const [, whole] = /^(?:type )?(?:\* as )?(\w+)(?:$|,)/.exec(clause) ?? [];
      const members = whole ? (source.match(new RegExp(`(?<=\\b${whole}\\s*\\.)\\w+`, "g")) ?? []) : [];
      for (const key of [...members, ...(clause.match(/\w+/g) ?? [])]) used.add(`${name}.${key}`);
      if (members.length > 0) named.add(name);
      if (whole && !clause.includes("*")) lookedUp.add(name);
    }
    for (const [, key] of source.matchAll(/{{(\w+)}}/g)) used.add(`document.${key}`);
  }
  const code = sources.join("\n");
  // Whole, as a member of a catalogue that was handed on, or as what fills `file-${fault}` or `${fault}-advice`.
  const isSpelt = (key = "") =>
    [key, key.replace(/^\w+-/, ""), key.replace(/-\w+$/, "")].some((part) => new RegExp(`[".]${part}\\b`).test(code));
  return [...byFullKey(english).keys()].filter((fullKey) => {
    const [name, key] = fullKey.split(".");
    return !used.has(fullKey) && !(lookedUp.has(name) && (!named.has(name) || isSpelt(key)));
  });
}

/** @param {string} file */
function isCode(file) {
  return /\.(tsx?|html|webmanifest)$/.test(file);
}

/** @type {(catalogues: Catalogues) => Map<string, string>} */
function byFullKey(catalogues) {
  return new Map(
    [...catalogues].flatMap(([name, messages]) =>
      Object.entries(messages).map(([key, text]) => [`${name}.${key}`, text]),
    ),
  );
}
