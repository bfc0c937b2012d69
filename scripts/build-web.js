// Builds the web app into dist/web, or with a language as its argument into dist/web-<language>.
// An up-to-date build is left alone, since a running server may be reading it.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildWords } from "./words/build.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const [language] = process.argv.slice(2);
const words = buildWords(language);
const outDir = resolve(language ? `dist/web-${language}` : "dist/web");
const stamp = `${outDir}-sources.hash`;
const sources = ["web", "src", words]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
  .filter((path) => statSync(path).isFile() && !path.endsWith(".tsbuildinfo"))
  .concat("vite.config.ts", "package-lock.json")
  .sort();
const hash = sources
  .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash("sha256"))
  .digest("hex");

if (!existsSync(join(outDir, "index.html")) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  // A test runner sets its own NODE_ENV, and tests should see the bundle that players get.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  const alias = [{ find: /^#words\/(.+)/, replacement: `${words}/$1.ts` }];
  await build({ logLevel: "warn", resolve: { alias }, build: { outDir } });
  writeFileSync(stamp, hash);
}
