// The one room that this device runs for itself. To change its shape, raise the version and upgrade the older one in
// `readSavedGame`: test/browser/samples holds one of each.

import { computed } from "@preact/signals";
import type { GameId } from "../../src/games/list.ts";
import { deviceStore } from "./storage.ts";
import { succeeds } from "./succeeds.ts";

const KEY = "game";
const VERSION = 1;

export interface SavedGame {
  /** A random id of the tab that opened the game last. No other tab may write to it. */
  holder: string;
  /** The game that is under way, if one is. */
  unfinished: GameId | null;
  /** Whether people who pass this device round have scores from earlier games. A save may not say. */
  hasEvening?: boolean;
  /** The time on the room's own clock, which stands still while the game is not on screen. */
  now: number;
  /** What src/live has stored. The rows have versions of their own. */
  rows: Record<string, unknown>;
}

/** Whether the game will outlast this tab. */
export const isSaved = computed(() => deviceStore.isSaved(KEY));

/** Returns `"unreadable"` if the game is damaged, or was saved by a later release. */
export function readSavedGame(): SavedGame | "unreadable" | null {
  const stored = deviceStore.read(KEY) ?? history.state?.game;
  if (!stored) return isInStorage() ? "unreadable" : null;
  const { version, holder, unfinished, hasEvening, now, rows } = stored;
  const isWhole = typeof holder === "string" && Number.isFinite(now) && rows instanceof Object;
  return version === VERSION && isWhole ? { holder, unfinished, hasEvening, now, rows } : "unreadable";
}

export function writeSavedGame(saved: SavedGame): void {
  const game = { version: VERSION, ...saved };
  // A history entry survives a reload even where storage is blocked. Safari throws after too many changes in a row, and
  // the next save then makes up for the one that was lost.
  if (!deviceStore.write(KEY, game)) succeeds(() => history.replaceState({ ...history.state, game }, ""));
}

function isInStorage(): boolean {
  try {
    return localStorage.getItem(`matchbox:${KEY}`) !== null;
  } catch {
    return false;
  }
}
