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
  if (!best || !finished) return best ?? finished;
  return (finished.count - best.count || finished.milliseconds - best.milliseconds) < 0 ? finished : best;
}

export function keepSoloGame(category: string, finished: SoloGame): void {
  deviceStore.write(`best:${category}`, bestSoloGame(category, finished));
}
