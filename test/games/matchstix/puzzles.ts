// Puzzles as a test wants them: found at once, and with the moves that solve them or go wrong.
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, legalMoves } from "../../../src/games/matchstix/moves.ts";
import { act, begin, nextMove, sticksIn, taskOf } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { ladderPuzzle, threeOf } from "../../../src/games/matchstix/puzzles/generator.ts";

/** The result of work that yields. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const tasksOfDay = (day) => finish(threeOf(day)).map(taskOf);
export const ladderTask = (ladder, level, solved) => taskOf(finish(ladderPuzzle(ladder, level, solved)));

export function solvingMoves(task) {
  const moves = [];
  for (let attempt = begin(task); attempt.status !== "solved"; attempt = act(task, attempt, moves.at(-1))) {
    const { from, to } = nextMove(task, attempt);
    moves.push({ from, to });
  }
  return moves;
}

/** A move that leads nowhere: one that `matches` a card, or one that does not. */
export function wrongMove(task, matches, attempt = begin(task)) {
  const sticks = sticksIn(task, attempt);
  return legalMoves(sticks).find(
    (move) =>
      task.cards.includes(cardOf(afterMove(sticks, move))) === matches &&
      act(task, attempt, move).status === "dead-end",
  );
}
