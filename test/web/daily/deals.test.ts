import { expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { parOf, puzzleDeal } from "../../../web/solo/puzzle.ts";
import deals from "./samples/deals.json";
import { puzzleOf } from "./solve.ts";

// People have played these days, and compared their scores. If one fails, fix the code: never the sample.
test.each(deals)("$game on $day has the deal and the par that it always had", ({ game, day, deal, par }) => {
  // As in a later release, with one more picture and another bot.
  PICTURES.unshift("red lobster");
  const bot = vi.spyOn(GAMES[game], "botMove").mockReturnValue(null);
  onTestFinished(() => {
    PICTURES.shift();
    bot.mockRestore();
  });

  const puzzle = puzzleOf(game, day);
  expect(GAMES[game].record(puzzleDeal(puzzle).dealt)).toMatchObject(deal);
  expect(parOf(puzzle)).toBe(par);
});
