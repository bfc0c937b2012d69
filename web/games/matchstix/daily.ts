import * as words from "#words/matchstix-daily";
import { dealPuzzle, parOf } from "../../../src/games/matchstix/daily.ts";
import { putDownsOf } from "../../../src/games/matchstix/review.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { DailySettings } from "../game-ui.ts";

export default {
  deal: dealPuzzle,
  par: parOf,
  describeSlips: words.minusPoints,
  slipsFigure: words.minusPointsFigure,
  tries: (steps) => putDownsOf(steps).map((member) => member !== null),
  hints: (state) => state.hints,
} satisfies DailySettings<Matchstix>;
