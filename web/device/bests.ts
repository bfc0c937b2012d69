import { deviceStore } from "./storage.ts";

/** A finished game played alone. A lower count is better, and then a shorter time. */
export interface SoloGame {
  count: number;
  milliseconds: number;
  endedAt: number;
}

/** The best game of a category on this device, counting one that has just `finished`. */
export function bestSoloGame(category: string, finished: SoloGame | null): SoloGame | null {
  const stored = deviceStore.read(`best:${category}`) as Partial<SoloGame> | null | undefined;
  const best = [stored?.count, stored?.milliseconds].every(Number.isFinite) ? (stored as SoloGame) : null;
  if (!finished) return best;
  if (best && (finished.count - best.count || finished.milliseconds - best.milliseconds) >= 0) return best;
  deviceStore.write(`best:${category}`, finished);
  return finished;
}
