// What can be matched from a figure, one card after another. These are facts of the pack, with no judgement in them, so
// both the planner, which may improve, and the puzzles, which may never change, are built on them.

import { type Card, sticksOf } from "./figures.ts";
import { movesMatching } from "./moves.ts";
import { neighboursOf } from "./pack.ts";

/** Cards that are matched one after another, with no miss between. */
export type Run = Card[];

const canBeRemade = new Map<Card, boolean>();

/** Whether one move turns the figure into the card. A player can hold the figure on the table, and only some can be remade. */
export function isInReach(figure: Card, card: Card): boolean {
  if (figure !== card) return neighboursOf(figure).includes(card);
  if (!canBeRemade.has(card)) canBeRemade.set(card, movesMatching(sticksOf(card), [card]).length > 0);
  return canBeRemade.get(card) === true;
}

/** Every figure that one move can make. */
export function figuresFrom(figure: Card): Card[] {
  return isInReach(figure, figure) ? [figure, ...neighboursOf(figure)] : [...neighboursOf(figure)];
}

export function matchesFrom(figure: Card, cards: Card[]): Card[] {
  return cards.filter((card) => isInReach(figure, card));
}

export function allBut(cards: Card[], ...gone: Card[]): Card[] {
  return cards.filter((card) => !gone.includes(card));
}

/**
 * Every run that can go no further, which with no match is the empty one. This tries every order, so it is for a few
 * cards, and not for Standard's hands, which grow.
 */
export function runsFrom(figure: Card, cards: Card[]): Run[] {
  const runs: Run[] = [];
  function extend(run: Run, from: Card): void {
    const matches = cards.filter((card) => !run.includes(card) && isInReach(from, card));
    if (matches.length === 0) runs.push(run);
    for (const card of matches) extend([...run, card], card);
  }
  extend([], figure);
  return runs;
}

export function longestRun(figure: Card, cards: Card[]): Run {
  return runsFrom(figure, cards).reduce((longest, run) => (run.length > longest.length ? run : longest));
}
