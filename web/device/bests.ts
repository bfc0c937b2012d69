import { deviceStore, noteKeptChange } from "./storage.ts";

/** A finished game played alone. A lower count is better, and then a shorter time. */
export interface SoloScore {
  count: number;
  milliseconds: number;
  endedAt: number;
}

/** The best game of a category on this device, counting one that has just `finished`. */
export function bestSoloScore(category: string, finished: SoloScore | null): SoloScore | null {
  const stored = deviceStore.read(`best:${category}`) as Partial<SoloScore> | null | undefined;
  const best = [stored?.count, stored?.milliseconds].every(Number.isFinite) ? (stored as SoloScore) : null;
  if (!best || !finished) return best ?? finished;
  return (finished.count - best.count || finished.milliseconds - best.milliseconds) < 0 ? finished : best;
}

/** Returns whether the best, new or old, was saved. */
export function saveIfBest(category: string, finished: SoloScore): boolean {
  const best = bestSoloScore(category, finished);
  const isSaved = deviceStore.write(`best:${category}`, best);
  if (best === finished) noteKeptChange();
  return isSaved;
}
