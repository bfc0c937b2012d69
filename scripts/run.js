// Runs one of the project's tools, after installing whatever is missing: `node scripts/run.js vitest run`.
import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { installIfNeeded } from "./install.js";
import { suitableNode } from "./node-version.js";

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

const [tool, ...args] = process.argv.slice(2);
const child = spawn(tool, args, { cwd: root, env, stdio: "inherit", shell: process.platform === "win32" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (status) => process.exit(status ?? 1));
