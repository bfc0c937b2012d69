import { clock, noClock } from "#words/games";
import * as words from "#words/match-maker";
import { secondsFor } from "../../../src/games/match-maker/board.ts";
import type { Options } from "../../../src/games/match-maker/types.ts";
import type { Summary } from "../game-ui.ts";

export const LEVEL_NAMES = { tiny: words.tiny, easy: words.easy, medium: words.medium, hard: words.hard };

/** Face up, a level is only a length, and goes by no name. */
export function sumUp(options: Options, { ownBoards }: { ownBoards: boolean }): Summary {
  const { level, faceUp = false } = options;
  const seconds = secondsFor(options, faceUp) * (options.clock === "double" ? 2 : 1);
  return {
    main: !faceUp && LEVEL_NAMES[level],
    rest: [faceUp && words.faceUp, !ownBoards && (options.clock === "off" ? noClock : clock({ seconds }))],
  };
}
