import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Not the system's temporary folder, which may be in memory, where a write would cost nothing. */
const SCRATCH = ".wrangler/bench";

const stops: (() => unknown)[] = [];

export function onStop(stop: () => unknown): void {
  stops.push(stop);
}

/** Newest first: sockets, then their server, then its data. */
export async function stopEverything(): Promise<void> {
  for (const stop of stops.splice(0).reverse()) await stop();
}

export function dataFolder(): string {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, "data-"));
  onStop(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
