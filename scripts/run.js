// Runs one of the project's tools, after installing whatever is missing: `node scripts/run.js vitest run`.
import { spawnSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { handOver } from "../cli/hand-over.js";
import { suitableNode } from "../cli/node-version.js";
import { installIfNeeded } from "./install.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const node = suitableNode(join(root, ".node"));

const env = {
  // Nothing here needs the network, or an account.
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
  // Wrangler's storage browser would show every room's cards and tokens to whoever can reach the port.
  X_LOCAL_EXPLORER: "false",
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), dirname(node), process.env.PATH].join(delimiter),
};
installIfNeeded(root, env);
// Every tool reads the compiled messages. Their compiler needs what was just installed, and the newer Node.
const { status } = spawnSync(node, ["scripts/words/build.js"], { cwd: root, stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);

const [tool = "", ...args] = process.argv.slice(2);
handOver(tool, args, { cwd: root, env, shell: process.platform === "win32" });
