import { clock, noClock } from "#words/games";
import levels from "#words/levels";
import { secondsFor } from "../../../src/games/match-maker/board.ts";
import type { Options } from "../../../src/games/match-maker/types.ts";
import type { Summary } from "../game-ui.ts";

/** Face up, a level is only a length, and goes by no name. */
export function sumUp(options: Options, { ownBoards }: { ownBoards: boolean }): Summary {
  const { level, faceUp = false } = options;
  const seconds = secondsFor(options, faceUp) * (options.clock === "double" ? 2 : 1);
  return {
    main: !faceUp && levels[level],
    rest: [faceUp && levels.faceUp, !ownBoards && (options.clock === "off" ? noClock : clock({ seconds }))],
  };
}
