import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((closed) => listener.close(closed));
  return port;
}

/** The product as `npm start` runs it, on a free port with its own data. `kill` and `start` keep both. */
export async function startServer() {
  const port = await freePort();
  const data = mkdtempSync(join(tmpdir(), "matchbox-"));
  const url = `http://127.0.0.1:${port}`;
  let child = null;
  let output = "";

  async function start() {
    const flags = ["--ip", "127.0.0.1", "--port", port, "--inspector-port", await freePort(), "--persist-to", data];
    // A process group of its own, so that one signal reaches wrangler and workerd alike.
    child = spawn(process.execPath, ["scripts/run.js", "wrangler", "dev", ...flags.map(String)], { detached: true });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    while (!(await isHealthy(url))) {
      if (child.exitCode !== null) throw new Error(`The server did not start:\n${output}`);
      await sleep(200);
    }
  }

  async function kill() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  }

  async function stop() {
    await kill();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  }

  await start();
  return { url, port, start, kill, stop, output: () => output };
}

function isHealthy(url) {
  return fetch(`${url}/api/health`, { signal: AbortSignal.timeout(2000) }).then(
    (response) => response.ok,
    () => false,
  );
}
