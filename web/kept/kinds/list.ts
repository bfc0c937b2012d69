import { GAME_IDS } from "../../../src/games/list.ts";
import { THREE } from "../../solo/diary.ts";
import type { Kind } from "../kind.ts";
import { bests } from "./bests.ts";
import { deckProgress } from "./deck-progress.ts";
import { decks } from "./decks.ts";
import { ladders } from "./ladders.ts";
import { lastingRooms } from "./lasting-rooms.ts";
import { puzzles } from "./puzzles.ts";
import { reports } from "./reports.ts";
import { settings } from "./settings.ts";

/**
 * Everything that can leave a device, by the name that it is packed under. Decks are read before bests, since their
 * migration moves some.
 */
export const KINDS = new Map<string, Kind<unknown>>([
  ["decks", decks],
  ...GAME_IDS.map((game): [string, Kind<unknown>] => [`puzzles:${game}`, puzzles(game)]),
  [`puzzles:${THREE}`, puzzles(THREE)],
  ["ladders", ladders],
  ["bests", bests],
  ["deck-progress", deckProgress],
  ["lasting-rooms", lastingRooms],
  ["reports", reports],
  ["settings", settings],
]);
