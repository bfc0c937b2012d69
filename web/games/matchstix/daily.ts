import * as words from "#words/matchstix-daily";
import { putDownsOf } from "../../../src/games/matchstix/review.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { DailySettings } from "../game-ui.ts";

export default {
  options: { version: "solitary" },
  describeSlips: words.minusPoints,
  slipsFigure: words.minusPointsFigure,
  tries: (steps) => putDownsOf(steps).map((member) => member !== null),
  hints: (state) => state.hints,
} satisfies DailySettings<Matchstix>;
