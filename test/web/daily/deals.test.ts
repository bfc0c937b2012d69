import { expect, test } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { GAME_ENTRIES } from "../../../web/games/list.ts";
import { parOf, playPuzzle } from "../../../web/pages/daily/puzzle.ts";
import deals from "./samples/deals.json";

// People have played these days, and compared their scores. If one fails, fix the code: never the sample.
test.each(deals)("$game on $day has the deal and the par that it always had", async ({ game, day, deal, par }) => {
  const puzzle = { game, day, settings: (await GAME_ENTRIES[game].daily()).default };
  const steps = playPuzzle(puzzle, []);
  expect(GAMES[game].record(steps[0].state)).toEqual(deal);
  expect(parOf(puzzle, steps)).toBe(par);
});
