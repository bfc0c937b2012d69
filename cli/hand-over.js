import { spawn } from "node:child_process";

export const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/**
 * Runs a program in this one's place: it gets our signals, and its exit is ours.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export function handOver(program, args, options) {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on("exit", (status) => process.exit(status ?? 1));
}
