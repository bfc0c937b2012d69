// For programs that need a screen: one that nobody sees, and a home folder that is thrown away.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram } from "./browsers.ts";

export async function startDesktop() {
  const xvfb = findProgram("Xvfb");
  const home = mkdtempSync(join(tmpdir(), "matchbox-desktop-"));
  // Nothing of the user's own desktop is passed on, so no program can reach it.
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, XDG_RUNTIME_DIR: home, TMPDIR: home };
  const children = [];

  /** In a process group of its own, so that one signal reaches whatever it starts. */
  function run(program, args = []) {
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    children.unshift(child);
    return child;
  }

  /** Starts a server that prints its address when it is ready, and gives that. */
  async function serve(program, args) {
    for await (const line of createInterface(run(program, args).stdout)) return line;
    throw new Error(`${program} did not start.`);
  }

  function writeSetting(path, text) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }

  function endAll() {
    const running = children.splice(0).filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
    // Only the screen has anything to clear up outside the home folder.
    for (const { pid, spawnfile } of running) process.kill(-pid, spawnfile === xvfb ? "SIGTERM" : "SIGKILL");
    return running;
  }
  process.once("exit", endAll);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

  async function stop() {
    await Promise.all(endAll().map((child) => once(child, "exit")));
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const screen = ["-screen", "0", "2000x1200x24", "-nolisten", "tcp", "-displayfd", "1"];
  env.DISPLAY = `:${await serve(xvfb, screen)}`;
  return { env, run, serve, writeSetting, stop };
}
