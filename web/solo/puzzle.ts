import type { Step } from "../../src/games/game.ts";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { seeded } from "../../src/games/random.ts";
import { lastState, playAlone } from "../../src/games/steps.ts";
import type { DailySettings } from "../games/game-ui.ts";
import { SOLVER } from "../links/challenge.ts";
import type { Day } from "../ui/calendar.ts";
import { diaryKey, readDiary, type Score, withProgress, writeDiary } from "./diary.ts";
import { storedDeal } from "./known-deals.ts";
import type { SoloDeal } from "./solo-game.ts";

export interface Puzzle {
  game: GameId;
  settings: DailySettings;
  day: Day;
}

/** The game and the date seed the deal. Rooms deal from `crypto` and have no seed, so knowing this deal tells nothing of theirs. */
function dealOf({ game, settings, day }: Puzzle): unknown {
  return settings.deal(SOLVER, seeded(`${game} ${day}`));
}

export function parOf(puzzle: Puzzle): number {
  return puzzle.settings.par(dealOf(puzzle));
}

export function scoreOf({ settings }: Puzzle, steps: Step[]): Score {
  return {
    slips: settings.tries(steps).filter((success) => !success).length,
    hints: settings.hints?.(lastState(steps)) ?? 0,
  };
}

/** A puzzle's moves are saved in its game's diary. */
export function puzzleDeal(puzzle: Puzzle): SoloDeal {
  const { game, day } = puzzle;
  const deal: SoloDeal = {
    game,
    dealt: dealOf(puzzle),
    storageKey: diaryKey(game),
    read() {
      const { progress, scores } = readDiary(game);
      return { progress: progress[day], isClosed: day in scores };
    },
    write(progress, steps) {
      const score = progress.endedAt === null ? null : scoreOf(puzzle, steps);
      writeDiary(game, withProgress(readDiary(game), day, progress, score));
    },
  };
  takeOverChallenge(deal);
  return deal;
}

/** A go at this deal that was saved as a challenge is the puzzle's one go too. */
function takeOverChallenge(puzzle: SoloDeal): void {
  const { game, dealt } = puzzle;
  const { progress } = storedDeal(game, dealt).read();
  const steps = progress && !puzzle.read().progress && playAlone(GAMES[game], dealt, progress.moves);
  if (steps) puzzle.write(progress, steps);
}
