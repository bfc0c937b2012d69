// Compiles every `<name>.words.json` into dist/words/<language>/<name>.ts, which code imports as `#words/<name>`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileCatalogue } from "./compile.js";
import { LANGUAGES } from "./languages.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ENDING = ".words.json";

/** Files of one name make one catalogue, so that each game can add its own refusals. */
export function readCatalogues() {
  /** @type {Map<string, Record<string, string>>} */
  const catalogues = new Map();
  const files = ["src", "web"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  for (const file of files.filter((path) => path.endsWith(ENDING)).sort()) {
    const name = basename(file, ENDING);
    const [earlier, messages] = [catalogues.get(name) ?? {}, JSON.parse(readFileSync(join(ROOT, file), "utf8"))];
    const repeated = Object.keys(messages).find((key) => Object.hasOwn(earlier, key));
    if (repeated) throw new Error(`${file} has "${repeated}", and so does another ${name}${ENDING}.`);
    catalogues.set(name, { ...earlier, ...messages });
  }
  return catalogues;
}

/** Gives the folder of one language's modules, brought up to date. */
export function buildWords(id = "en") {
  const language = LANGUAGES[id];
  if (!language) throw new Error(`There is no language "${id}". Choose from: ${Object.keys(LANGUAGES).join(", ")}.`);
  const modules = new Map(
    [...readCatalogues()].map(([name, messages]) => [
      `${name}.ts`,
      compileCatalogue(messages, language, "../../../src/words/grammar.ts"),
    ]),
  );
  modules.set(
    "language.ts",
    `export const LANGUAGE: string = "${language.tag}";\nexport const DIRECTION: string = "${language.direction}";`,
  );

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
