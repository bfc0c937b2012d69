import * as words from "#words/help";
import type { Help } from "../../../src/games/game.ts";
import type { GameId } from "../../../src/games/list.ts";

/** What each amount of help does, for each game that has any. */
export const HELP_MEANINGS: Partial<Record<GameId, Record<Exclude<Help, 0>, string>>> = {
  "match-maker": { 1: words.littleOfCards, 2: words.lotOfCards },
  matchstix: { 1: words.littleOfSticks, 2: words.lotOfSticks },
};
