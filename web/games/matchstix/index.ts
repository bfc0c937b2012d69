import * as words from "#words/matchstix";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { announce, describeRating, describeRounds, describeScore, scoreOf, showsScoreSheet } from "./commentary.ts";
import { HandOnTv } from "./hands.tsx";
import { Instructions } from "./instructions.tsx";
import { sumUp } from "./summary.ts";

/**
 * How long a finished game stays on screen, in milliseconds: time for the last move, and then to read the score sheet.
 */
const LAST_SCORE_SHEET = 6000;

const matchstixUi: GameUi<Matchstix> = {
  Board,
  OnTv: HandOnTv,
  Instructions,
  sumUp,
  describeTurn: words.isMoving,
  score: scoreOf,
  describeRounds,
  describeScore,
  describeProgress: words.cards,
  describeRating,
  lastLook: (view) => (showsScoreSheet(view) ? LAST_SCORE_SHEET : undefined),
  reviewShowsDeal: true,
  soloResult: ({ version, scores: [score], hints, goal }) =>
    version === "solitary" && score
      ? {
          category: hints > 0 ? "solitary with hints" : "solitary",
          count: score.points,
          figure: words.minusPointsFigure({ count: score.points }),
          hinted: hints > 0,
          hintsFigure: !goal && words.hintsFigure({ count: hints }),
        }
      : null,
  announce,
};

export default matchstixUi;
