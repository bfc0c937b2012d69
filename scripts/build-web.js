// Builds the web app into dist/web. An up-to-date build is left alone, since a running server may be reading it.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const STAMP = "dist/web-sources.hash";
const sources = ["web", "src/games", "src/protocol"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
  .filter((path) => statSync(path).isFile() && !path.endsWith(".tsbuildinfo"))
  .concat("vite.config.ts", "package-lock.json")
  .sort();
const hash = sources
  .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash("sha256"))
  .digest("hex");

if (!existsSync("dist/web/index.html") || !existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  // A test runner sets its own NODE_ENV, and tests should see the bundle that players get.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  await build({ logLevel: "warn" });
  writeFileSync(STAMP, hash);
}
