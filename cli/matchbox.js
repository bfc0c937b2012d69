#!/usr/bin/env node
// Miniflare crashes as it loads on an old Node, so it is imported only once Node is known to be new enough.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { endChildrenWithThisProcess } from "./child-processes.js";
import { HELP, readFlags } from "./flags.js";
import { handOver } from "./hand-over.js";
import { suitableNode } from "./node-version.js";

// Node 22 warns that its SQLite is experimental, which is nothing that a host can act on.
process.removeAllListeners("warning");

try {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) console.log(HELP);
  else if (flags.version)
    console.log(JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version);
  else {
    const node = suitableNode(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "matchbox", "node"));
    endChildrenWithThisProcess();
    if (node === process.execPath) await (await import("./serve.js")).serve(flags);
    else handOver(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)]);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
