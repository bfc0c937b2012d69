import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import { playOut } from "../../../src/games/steps.ts";
import matchMakerDaily from "../../../web/games/match-maker/daily.ts";
import matchstixDaily from "../../../web/games/matchstix/daily.ts";
import { playPuzzle, SOLVER } from "../../../web/pages/daily/puzzle.ts";

export const SETTINGS = { "match-maker": matchMakerDaily, matchstix: matchstixDaily };
export const puzzleOf = (game, day = "2026-03-09") => ({ game, settings: SETTINGS[game], day });

/** The moves with which a bot finishes a puzzle. */
export function solve(puzzle, skill = "medium") {
  const [rules, random, moves] = [GAMES[puzzle.game], seeded("solver"), []];
  playOut(rules, playPuzzle(puzzle, [])[0].state, (state, { kind }) => {
    if (kind === "interval") return rules.proceed(state, random);
    moves.push(rules.botMove(rules.seen(state, SOLVER), skill, random));
    return rules.move(state, moves.at(-1), false);
  });
  return moves;
}
