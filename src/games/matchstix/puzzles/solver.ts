// Solves and measures puzzles. All of it is exact, and the puzzles of past dates depend on that: no result may change.

import { itemAt } from "../../item-at.ts";
import type { Card } from "../figures.ts";
import { allBut, figuresFrom, isInReach, matchesFrom, type Run, runsFrom } from "../runs.ts";

/** The cards are to be put down with no slip. If none is in reach, one quiet move, which matches nothing, comes first. */
export interface Puzzle {
  figure: Card;
  cards: Card[];
}

/** The figures that are made, one for each move. */
export type Line = Card[];

export function needsQuietMove({ figure, cards }: Puzzle): boolean {
  return matchesFrom(figure, cards).length === 0;
}

/** Every way to put down `goal` cards in a row. A line comes more than once if it could go on in several ways. */
export function solutionsOf(puzzle: Puzzle, goal = puzzle.cards.length): Line[] {
  const { figure, cards } = puzzle;
  const longEnough = (run: Run) => (run.length >= goal ? [run.slice(0, goal)] : []);
  if (!needsQuietMove(puzzle)) return runsFrom(figure, cards).flatMap(longEnough);
  return cards
    .flatMap((first) => runsFrom(first, allBut(cards, first)).flatMap((rest) => longEnough([first, ...rest])))
    .flatMap((run) =>
      figuresFrom(figure).flatMap((quiet) => (isInReach(quiet, itemAt(run, 0)) ? [[quiet, ...run]] : [])),
    );
}

/** Whether the cards go down in exactly one order. Several quiet moves may lead into it. */
export function hasOneOrder(puzzle: Puzzle): boolean {
  return new Set(solutionsOf(puzzle).map((line) => String(line.slice(-puzzle.cards.length)))).size === 1;
}

/**
 * The mean number of moves that it takes someone who tries the matches, or the quiet moves, in any order, and takes a
 * move back only when they are stuck.
 */
export function difficultyOf(puzzle: Puzzle): number {
  const { figure, cards } = puzzle;
  const choices = needsQuietMove(puzzle) ? figuresFrom(figure) : matchesFrom(figure, cards);
  return movesToSolve(choices, cards, solutionsOf(puzzle));
}

function movesToSolve(choices: Card[], cards: Card[], lines: Line[]): number {
  if (cards.length === 0) return 0;
  const right = [...new Set(lines.map((line) => itemAt(line, 0)))];
  const onward = sumOver(right, (figure) => {
    const left = allBut(cards, figure);
    const rests = lines.flatMap(([first, ...rest]) => (first === figure ? [rest] : []));
    return movesToSolve(matchesFrom(figure, left), left, rests);
  });
  // A wrong choice is followed to all its ends, if it comes up before every right one.
  const wasted = sumOver(allBut(choices, ...right), (figure) => movesThrough(figure, cards)) / (right.length + 1);
  return wasted + 1 + onward / right.length;
}

function movesThrough(figure: Card, cards: Card[]): number {
  const left = allBut(cards, figure);
  return 1 + sumOver(matchesFrom(figure, left), (card) => movesThrough(card, left));
}

function sumOver(cards: Card[], count: (card: Card) => number): number {
  return cards.reduce((sum, card) => sum + count(card), 0);
}
