import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Below the ports that the system hands out, or a connection could take it while a server starts or is down. */
export async function freePort() {
  const port = randomInt(12_000, 32_000);
  const listener = createServer().listen(port, "127.0.0.1");
  const isFree = await once(listener, "listening").catch(() => false);
  if (!isFree) return freePort();
  await new Promise((closed) => listener.close(closed));
  return port;
}

/**
 * The product on workerd, on a free port with its own data. `kill` and `start` keep both.
 * - `brisk`: in every room, bots hardly pause, and a miss or a score sheet shows for a fifth of a second.
 * - `assets`: the folder of the built page.
 * - `seed`: every room draws its chance from this, and so has the same deals on each run.
 * - `npmStart`: it is run by `npm start`, which is slower, and has no clock to wind.
 */
export async function startServer({ brisk = false, assets = "dist/web", seed = "", npmStart = false } = {}) {
  const port = await freePort();
  const data = mkdtempSync(join(tmpdir(), "matchbox-"));
  const url = `http://127.0.0.1:${port}`;
  let child = null;
  let output = "";

  async function start() {
    const flags = ["--ip", "127.0.0.1", "--port", port, "--inspector-port", await freePort(), "--persist-to", data];
    const [command, ...args] = npmStart
      ? ["npm", "start", "--", ...flags.map(String)]
      : [process.execPath, "test/support/workerd.ts", JSON.stringify({ port, data, assets, brisk, seed })];
    // A process group of its own, so that one signal reaches Node and workerd alike.
    child = spawn(command, args, { detached: true });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    while (!(await isHealthy(url))) {
      if (child.exitCode !== null) throw new Error(`The server did not start:\n${output}`);
      await sleep(50);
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
  return { ...serverAt(url), start, kill, stop };
}

/** A running server of `startServer`'s, and the controls of its rooms' clocks. */
export function serverAt(url) {
  async function setClock(code, setting) {
    const response = await fetch(`${url}/api/clock/${code}`, { method: "POST", body: JSON.stringify(setting) });
    if (!response.ok) throw new Error(`The clock of ${code} was not set: ${await response.text()}`);
  }

  return {
    url,
    port: Number(new URL(url).port),
    /** Winds one room's clock on, with all that falls due. The `silent` members send nothing meanwhile, and the rest are heard. */
    wind: (code, by, silent = []) => setClock(code, { by, silent }),
    /** Makes one room brisk, or not, from its next pause on. */
    hurry: (code, brisk = true) => setClock(code, { brisk }),
    /** Makes one room's writes fail, or not, as they do when the free plan's day is used up. */
    useDayUp: (code, usedUp = true) => setClock(code, { usedUp }),
  };
}

/** Winds the clock of a client's room on, a second at a time, until `condition` holds. */
export async function windUntil(server, client, condition) {
  for (let seconds = 0; !condition(); seconds++) {
    if (seconds > 600) throw new Error(`Not true within ten minutes: ${condition}`);
    await server.wind(client.room.code, 1000);
    await sleep(50);
  }
}

function isHealthy(url) {
  return fetch(`${url}/api/health`, { signal: AbortSignal.timeout(2000) }).then(
    (response) => response.ok,
    () => false,
  );
}
