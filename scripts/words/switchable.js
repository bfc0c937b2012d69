// For tests: words that begin in the made-up language, and that test/scenes/languages.ts can change on a running page.
// So a scene is reached once and seen in several languages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildWords } from "./build.js";
import { ROOT } from "./catalogues.js";

/** The longest words, right to left, and no spaces to break a line at. */
export const HARDEST_TO_FIT = ["de", "ar", "ja"];

const IDS = ["made-up", "en", ...HARDEST_TO_FIT];

/** Gives the folder of the modules. */
export function buildSwitchableWords() {
  const folder = join(ROOT, "dist", "words", "switchable");
  rmSync(folder, { recursive: true, force: true });
  for (const id of IDS) copyWithOwnGrammar(buildWords(id), join(folder, id));
  const english = buildWords();
  for (const file of readdirSync(english)) {
    writeFileSync(join(folder, file), switchable(file, readFileSync(join(english, file), "utf8")));
  }
  return folder;
}

/**
 * Plurals and numbers keep the rules of the first language that asks.
 * @type {(from: string, to: string) => void}
 */
function copyWithOwnGrammar(from, to) {
  mkdirSync(to, { recursive: true });
  for (const path of [...readdirSync(from).map((file) => join(from, file)), join(ROOT, "src/words/grammar.ts")]) {
    const code = readFileSync(path, "utf8").replace(
      /"(?:#words|[./]+src\/words)\/(language|grammar)[.ts]*"/,
      '"./$1.ts"',
    );
    writeFileSync(join(to, basename(path)), code);
  }
}

/**
 * A module with the exports of `code`, which hands every language's to the page's `catalogueLoaded`.
 * @type {(file: string, code: string) => string}
 */
function switchable(file, code) {
  const names = [...code.matchAll(/(?:\bm\d+ as|^export const) (\w+)/gm)].map(([, name]) => name);
  return [
    'import { h } from "preact";',
    `import ${JSON.stringify(join(ROOT, "scripts/words/render-on-switch.js"))};`,
    ...IDS.map(
      (id, index) => `import ${code.includes("export default") ? "" : "* as "}in${index} from "./${id}/${file}";`,
    ),
    `const all = { ${IDS.map((id, index) => `"${id}": in${index}`)} };`,
    "const words = {};",
    "export default words;",
    ...names.map((name) => `let _${name}; export { _${name} as ${name} };`),
    `const use = (chosen) => { Object.assign(words, chosen); ${names.map((name) => `_${name} = chosen.${name};`).join(" ")} };`,
    'use(all["made-up"]);',
    "globalThis.catalogueLoaded?.(all, use, h);",
  ].join("\n");
}
