// Which puzzle a date or a ladder gives. People have compared their results on past days, so nothing here may ever change.
// That is why it uses only the exact solver: the planner is free to get better.

import { itemAt } from "../../item-at.ts";
import { pick, seeded } from "../../random.ts";
import type { Card } from "../figures.ts";
import { pack } from "../pack.ts";
import { LADDERS, type LadderId, type Level, TODAYS_THREE } from "./levels.ts";
import { difficultyOf, hasOneOrder, needsQuietMove, type Puzzle } from "./solver.ts";

/** `level` counts from 0, and `solved` is how many of this ladder's puzzles came before. */
export function ladderPuzzle(ladder: LadderId, level: number, solved: number): Generator<void, Puzzle> {
  return search(itemAt<Level>(LADDERS[ladder], level), `${ladder} ${level} ${solved}`);
}

/** `day` is such as "2026-03-09". */
export function* threeOf(day: string): Generator<void, Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const level of TODAYS_THREE) puzzles.push(yield* search(level, `three ${day} ${level.cards}`));
  return puzzles;
}

/** Deals until a deal fits. The top levels take thousands, so it yields after each, and a page can draw in between. */
function* search({ cards, quiet, difficulty: [least, beyond] }: Level, seed: string): Generator<void, Puzzle> {
  const random = seeded(seed);
  for (;;) {
    const drawn = new Set<Card>();
    while (drawn.size <= cards) drawn.add(pick(pack(), random));
    const puzzle = { figure: itemAt([...drawn], 0), cards: [...drawn].slice(1).sort() };
    if (needsQuietMove(puzzle) === Boolean(quiet) && hasOneOrder(puzzle)) {
      const difficulty = difficultyOf(puzzle);
      if (difficulty >= least && difficulty < beyond) return puzzle;
    }
    yield;
  }
}
