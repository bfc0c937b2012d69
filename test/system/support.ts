import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";

export const run = promisify(execFile);

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "matchbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An environment whose home and temporary folders are new, so that a command cannot touch the real ones. */
export function newUser() {
  const home = emptyFolder();
  const unset = { XDG_DATA_HOME: undefined, XDG_CACHE_HOME: undefined, LOCALAPPDATA: undefined };
  return { ...process.env, ...unset, HOME: home, USERPROFILE: home, TMPDIR: emptyFolder() };
}

/** Starts a `matchbox` command on a free port, in a process group of its own, as a terminal would. */
export async function startMatchbox(command, flags = [], options = {}) {
  const child = spawn(command, ["--port", "0", ...flags], { detached: true, env: newUser(), ...options });
  const groupIsAlive = () => {
    try {
      return process.kill(-child.pid, 0);
    } catch {
      return false;
    }
  };
  onTestFinished(() => groupIsAlive() && process.kill(-child.pid, "SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await expect.poll(() => output, { timeout: 60_000 }).toContain("Ctrl-C");

  const greeting = output;
  const [url] = output.match(/http:\/\/localhost:\d+/);
  /** Gives the exit status, once nothing that the command started is listening or running. */
  async function pressCtrlC() {
    process.kill(-child.pid, "SIGINT");
    const [status] = await once(child, "exit");
    await expect.poll(() => livingProcesses(child.pid)).toEqual([]);
    return status;
  }
  return { url, output, printedSince: () => output.slice(greeting.length), pid: child.pid, pressCtrlC };
}

/** The ids of a process group's members, or those that run one program, less dead ones that nobody has yet collected. */
export async function livingProcesses(group, program = "") {
  const { stdout } = await run("ps", ["-A", "-ww", "-o", "pid=,pgid=,stat=,args="]);
  return stdout
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .filter(([, pgid, state, path]) => Number(pgid) === group && !state.startsWith("Z") && path.endsWith(program))
    .map(([pid]) => Number(pid));
}

/** The host of a new room sits out and deals, and the example client plays. Gives what the client printed. */
export async function playWithExample(url, host) {
  const player = run(process.execPath, ["examples/player.js", url, host.room.code.toLowerCase()]);
  await host.until(() => host.room.members.length === 2);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  return (await player).stdout;
}
