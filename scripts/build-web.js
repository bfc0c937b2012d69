// Builds the web app into dist/web, once for each language, so that a page carries no words but its own.
// With `made-up` as its argument it builds that language in English's place, into dist/web-made-up.
// `MATCHBOX_LANGUAGES=de,ja` asks for only those and English, which is quicker.
// An up-to-date build with the languages asked for is left alone, since a running server may be reading it.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { STATIC_PATHS, staticFileOf } from "../src/protocol/static-pages.ts";
import { LANGUAGES } from "../src/words/languages.ts";
import { buildStaticPages } from "./static-pages.js";
import { aliasToWords, buildWords } from "./words/build.js";
import { readCatalogues, unusedMessages } from "./words/catalogues.js";
import { documentFiller, inHtml, inJson } from "./words/document.js";
import { buildSwitchableWords } from "./words/switchable.js";

/** @typedef {Map<string, string | Uint8Array>} Files By their paths in the site. */

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// A test runner sets its own NODE_ENV, and tests should see the bundle that players get.
process.env.NODE_ENV = "production";

const madeUp = process.argv[2] === "made-up";
const outDir = madeUp ? "dist/web-made-up" : "dist/web";
const chosen = madeUp ? [] : process.env.MATCHBOX_LANGUAGES?.split(",");
const tags = Object.keys(LANGUAGES).filter((tag) => tag === "en" || (chosen?.includes(tag) ?? true));
const stamp = `${outDir}-sources.hash`;
const sources = ["web", "src", "scripts", "translations"]
  .flatMap(filesIn)
  .concat("vite.config.ts", "package-lock.json", "NOTICES.md", "LICENSE");
const hash = hashOf(sources.flatMap((path) => [path, readFileSync(path)]));
const built = existsSync(join(outDir, "index.html")) && existsSync(stamp) ? readFileSync(stamp, "utf8").split(" ") : [];

if (![hash, ...tags].every((part) => built.includes(part))) {
  const unused = unusedMessages(readCatalogues());
  if (unused.length > 0) throw new Error(`No code uses these messages: ${unused.join(", ")}.`);
  const serviceWorker = await bundleServiceWorker();
  const files = [];
  for (const tag of tags) {
    files.push(...(await release(tag, buildWords(madeUp ? "made-up" : tag), serviceWorker)));
  }

  rmSync(outDir, { recursive: true, force: true });
  cpSync("web/public", outDir, { recursive: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(outDir, path)), { recursive: true });
    writeFileSync(join(outDir, path), content);
  }
  for (const leftOut of Object.keys(LANGUAGES).filter((tag) => !tags.includes(tag))) {
    cpSync(join(outDir, "index.html"), join(outDir, `page-${leftOut}.html`));
    cpSync(join(outDir, "static", "en"), join(outDir, "static", leftOut), { recursive: true });
  }
  writeFileSync(stamp, [hash, ...tags].join(" "));
}

/**
 * One language's scripts, pages, manifest and service worker. Files that are the same in two languages share a name.
 * @type {(tag: string, words: string, serviceWorker: string) => Promise<Files>}
 */
async function release(tag, words, serviceWorker) {
  const files = await bundle({ resolve: { alias: aliasToWords(madeUp ? buildSwitchableWords() : words) } });
  const fill = await documentFiller(words);
  const html = fill(String(files.get("index.html")), inHtml);
  files.delete("index.html");
  files.set("notices.txt", readFileSync("NOTICES.md"));
  const manifest = tag === "en" ? "manifest.webmanifest" : `manifest-${tag}.webmanifest`;
  files.set(manifest, fill(readFileSync("web/manifest.webmanifest", "utf8"), inJson));

  const { pages, assets } = await buildStaticPages(words);
  for (const [path, content] of assets) files.set(path, content);

  const unbuilt = filesIn("web/public").map((path) => readFileSync(path));
  const id = hashOf([html, ...pages.values(), ...files.values(), ...unbuilt]).slice(0, 12);
  // Icons and the link preview are for other programs, which fetch them while there is a network.
  const kept = [...files.keys(), ...readdirSync("web/public").filter((name) => !/^_headers$|\.png$/.test(name))];
  const offline = { id, language: tag, files: kept.map((path) => `/${path}`) };
  for (const path of STATIC_PATHS) files.set(`${staticFileOf(path, tag)}.html`, pages.get(path) ?? "");
  const head = [
    // The worker takes this out of an invite.
    `<link rel="modulepreload" href="/${kept.find((path) => path.startsWith("assets/other-pages-"))}" />`,
    `<link rel="manifest" href="/${manifest}" />`,
    `<meta name="release" content="${id}" />`,
    "</head>",
  ].join("\n    ");
  files.set(tag === "en" ? "index.html" : `page-${tag}.html`, html.replace("</head>", head));
  // A classic script with a fixed name, at the root: that is where browsers look for the next release.
  return files.set(
    tag === "en" ? "sw.js" : `sw-${tag}.js`,
    `const RELEASE=${JSON.stringify(offline)};${serviceWorker}`,
  );
}

async function bundleServiceWorker() {
  const files = await bundle({
    configFile: false,
    build: {
      rolldownOptions: { input: "web/service-worker/service-worker.ts", output: { format: "iife" } },
    },
  });
  return [...files.values()].join("");
}

/** @type {(config: import("vite").InlineConfig) => Promise<Files>} */
async function bundle(config) {
  const { build } = await import("vite");
  const result = await build({ ...config, logLevel: "warn", build: { ...config.build, write: false } });
  if (!("output" in result)) throw new Error("Vite made no single bundle");
  // In the order of their sources, every language lists its files alike, whatever their hashes.
  const sourceOf = (/** @type {(typeof result.output)[number]} */ file) =>
    (file.type === "chunk" && file.moduleIds.at(-1)) || file.fileName;
  const files = result.output.toSorted((one, other) => sourceOf(one).localeCompare(sourceOf(other)));
  return new Map(files.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
}

/** @param {(string | Uint8Array)[]} contents */
function hashOf(contents) {
  return contents.reduce((sum, content) => sum.update(content), createHash("sha256")).digest("hex");
}

/** @param {string} folder */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !path.endsWith(".tsbuildinfo"))
    .sort();
}
