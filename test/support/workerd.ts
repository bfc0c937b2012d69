// Runs the windable worker on workerd, as a process that a test can kill. Its argument is JSON: see server.ts.
import { readFileSync } from "node:fs";
import { flushCompileCache } from "node:module";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

const { port, data, assets, brisk, seed } = JSON.parse(process.argv[2]);
const built = JSON.parse(readFileSync("dist/test/miniflare.json", "utf8"));
// Many test files make their rooms on one server, all from one address. The edge project tests these limits.
for (const { simple } of Object.values(built.ratelimits)) simple.limit *= 100;
const options = convertV4MiniflareOptions({
  ...built,
  name: "matchbox",
  modules: true,
  script: readFileSync("dist/test/worker.js", "utf8"),
  assets: { ...built.assets, directory: assets },
  bindings: { BRISK: brisk, SEED: seed },
  host: "127.0.0.1",
  port,
  resourcePersistencePath: data,
  cf: false,
  logRequests: false,
});
// Node would save it on exit, and this process is killed.
flushCompileCache();
await new Miniflare(options).ready;
// A test run that is itself killed leaves no server behind.
process.stdin.on("close", () => process.exit()).resume();
