// Compiles a language's catalogues into dist/words/<language>/<name>.ts, which code imports as `#words/<name>`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../src/words/languages.ts";
import { faultsOfTranslation, ROOT, readCatalogues, readTranslation } from "./catalogues.js";
import { compileCatalogue } from "./compile.js";
import { MADE_UP } from "./made-up.js";

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** @param {string} tag */
function isRightToLeft(tag) {
  return tag === MADE_UP.tag || RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? "");
}

/** How one language's messages are compiled, and the messages. `id` is its tag, or "made-up". */
export function readLanguage(id = "en") {
  const english = readCatalogues();
  /** @type {import("./compile.js").Language} */
  const language = id === "made-up" ? MADE_UP : { tag: id };
  if (id === "en" || id === "made-up") return { language, catalogues: english };
  const catalogues = readTranslation(id);
  const faults = faultsOfTranslation(english, catalogues, id);
  if (faults.length > 0) throw new Error(`In translations/${id}/messages.json:\n  ${faults.join("\n  ")}`);
  return { language, catalogues };
}

/** @param {string} tag */
function factsOf(tag) {
  return {
    LANGUAGE: tag,
    OWN_NAME: LANGUAGES[tag] ?? MADE_UP.name,
    DIRECTION: isRightToLeft(tag) ? "rtl" : "ltr",
    // For Intl. Our English is British. Digits and dates are the same on every screen of a table, as C4 is.
    LOCALE: `${tag === "en" ? "en-GB" : tag}-u-ca-gregory-nu-latn`,
  };
}

/** Gives the folder of one language's modules, brought up to date. */
export function buildWords(id = "en") {
  const { language, catalogues } = readLanguage(id);
  const modules = new Map(
    [...catalogues].map(([name, messages]) => [
      `${name}.ts`,
      compileCatalogue(messages, language, "../../../src/words/grammar.ts"),
    ]),
  );
  const facts = Object.entries(factsOf(language.tag));
  modules.set("language.ts", facts.map(([name, value]) => `export const ${name}: string = "${value}";`).join("\n"));

  const folder = join(ROOT, "dist", "words", id);
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder)) if (!modules.has(file)) rmSync(join(folder, file));
  for (const [file, code] of modules) {
    const path = join(folder, file);
    // A running server starts again whenever one of these is written.
    if (!existsSync(path) || readFileSync(path, "utf8") !== code) writeFileSync(path, code);
  }
  return folder;
}

/**
 * Vite's setting that makes `#words/<name>` a module of `folder`.
 * @param {string} folder
 */
export function aliasToWords(folder) {
  return [{ find: /^#words\/(.+)/, replacement: `${folder}/$1.ts` }];
}

if (import.meta.main) buildWords();
