import * as words from "#words/match-maker-daily";
import { dealPuzzle, parOf } from "../../../src/games/match-maker/daily.ts";
import { attemptsOf } from "../../../src/games/match-maker/review.ts";
import type { FaceDown } from "../../../src/games/match-maker/types.ts";
import type { DailySettings } from "../game-ui.ts";

export default {
  deal: dealPuzzle,
  par: parOf,
  describeSlips: words.misses,
  slipsFigure: words.missesFigure,
  tries: (steps) => attemptsOf(steps).map(({ matched }) => matched),
} satisfies DailySettings<FaceDown>;
