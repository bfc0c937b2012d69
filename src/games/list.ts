import type { Game } from "./game.ts";
import { matchMaker } from "./match-maker/index.ts";
import { matchstix } from "./matchstix/index.ts";

const LIST = {
  "match-maker": matchMaker,
  matchstix,
};

export type GameId = keyof typeof LIST;

export const GAMES: Record<GameId, Game> = LIST;
export const GAME_IDS = Object.keys(LIST) as GameId[];
