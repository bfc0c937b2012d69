import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import { playAlone, playOut } from "../../../src/games/steps.ts";
import matchMakerDaily from "../../../web/games/match-maker/daily.ts";
import matchstixDaily from "../../../web/games/matchstix/daily.ts";
import { SOLVER } from "../../../web/links/challenge.ts";
import { puzzleDeal } from "../../../web/solo/puzzle.ts";

export const SETTINGS = { "match-maker": matchMakerDaily, matchstix: matchstixDaily };
export const puzzleOf = (game, day = "2026-03-09") => ({ game, settings: SETTINGS[game], day });

export const playPuzzle = (puzzle, moves) => playAlone(GAMES[puzzle.game], puzzleDeal(puzzle).dealt, moves);

/** The moves with which a bot finishes a puzzle. */
export const solve = (puzzle, skill = "medium") => solveDeal(puzzle.game, puzzleDeal(puzzle).dealt, skill);

function solveDeal(game, dealt, skill = "medium") {
  const [rules, random, moves] = [GAMES[game], seeded("solver"), []];
  playOut(rules, dealt, (state, { kind }) => {
    if (kind === "interval") return rules.proceed(state, random);
    moves.push(rules.botMove(rules.seen(state, SOLVER), skill, random));
    return rules.move(state, moves.at(-1), false);
  });
  return moves;
}

/** A bot's game of a deal, as a challenge holds it. */
export function resultOn(game, dealt, name, skill = "medium") {
  return { name, milliseconds: 83_000, steps: playAlone(GAMES[game], dealt, solveDeal(game, dealt, skill)) };
}
