import type { Step } from "../../../src/games/game.ts";
import { itemAt } from "../../../src/games/item-at.ts";
import { GAMES, type GameId } from "../../../src/games/list.ts";
import { lastState, playAlone, playForPar } from "../../../src/games/steps.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import type { Day } from "../../ui/calendar.ts";

export const SOLVER = "you";

export interface Puzzle {
  game: GameId;
  settings: DailySettings;
  day: Day;
}

export interface Score {
  slips: number;
  hints: number;
}

/**
 * The day's deal and every step that these moves lead to, or `null` if one is not legal. The day alone seeds it. Rooms
 * deal from `crypto` and have no seed, so knowing this deal tells nothing of theirs.
 */
export function playPuzzle({ game, settings, day }: Puzzle, moves: unknown[]): Step[] | null {
  return playAlone(GAMES[game], { options: settings.options, seat: SOLVER, seed: `${game} ${day}` }, moves);
}

export function scoreOf({ settings }: Puzzle, steps: Step[]): Score {
  return {
    slips: settings.tries(steps).filter((success) => !success).length,
    hints: settings.hints?.(lastState(steps)) ?? 0,
  };
}

/** The Hard bot's slips on the same deal. */
export function parOf(puzzle: Puzzle, steps: Step[]): number {
  return scoreOf(puzzle, playForPar(GAMES[puzzle.game], itemAt(steps, 0).state)).slips;
}
