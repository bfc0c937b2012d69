import * as words from "#words/match-maker";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { Instructions } from "./instructions.tsx";
import { Options, startingOptions } from "./options.tsx";
import { announce, describePairs } from "./words.ts";

const matchMakerUi: GameUi<MatchMaker> = {
  Board,
  Options,
  Instructions,
  startingOptions,
  activity: "choosing",
  describeTurn: words.isChoosing,
  describeTimeout({ events, view }) {
    const flip = events.find(({ auto }) => auto);
    return flip && words.timeRanOut({ place: coordinate(flip.card, view.columns) });
  },
  score: ({ scores }, member) => ({ points: scores.find((score) => score.member === member)?.pairs ?? 0 }),
  describeScore: describePairs,
  soloResult: ({ scores, columns, rows, misses }) =>
    scores.length === 1
      ? {
          category: `${columns}x${rows}`,
          count: misses,
          figure: words.missesFigure({ count: misses }),
          unit: ["miss", "misses"],
        }
      : null,
  announce,
};

export default matchMakerUi;
