// This is apart from `list.ts`, which comes with the first script.
import type { GameId } from "../../src/games/list.ts";
import type { Loader } from "../ui/use-loaded.ts";
import type { DailySettings } from "./game-ui.ts";

/** A game need have no daily puzzle. Its settings are only ever given its own game's states. */
export const DAILIES = {
  "match-maker": () => import("./match-maker/daily.ts"),
  matchstix: () => import("./matchstix/daily.ts"),
} as unknown as Partial<Record<GameId, Loader<DailySettings>>>;

/** Where a game with more than one kind of puzzle has them all. */
export const PUZZLE_PAGES: Partial<Record<GameId, string>> = { matchstix: "/puzzles" };
