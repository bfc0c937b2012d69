// Judges one move against the planner's. It is given only what the seat could see, so it cannot blame luck.

import { itemAt } from "../../item-at.ts";
import { type Card, cardOf } from "../figures.ts";
import { pack } from "../pack.ts";
import { bestFigures, ownCards, rivalsOf, worthOfFigures } from "../planner.ts";
import type { Task } from "../puzzles/attempt.ts";
import { solutionsOf } from "../puzzles/solver.ts";
import { allBut, figuresFrom, longestRun, matchesFrom } from "../runs.ts";
import { HAND_SIZE, type Hand, type Seen } from "../types.ts";

export interface Fault {
  /**
   * A match was missed; another order ran longer; another miss set up more; the move fed a rival. Or the run was as
   * long as any, but kept more awkward cards, or ended with less in reach.
   */
  kind: "missed" | "order" | "set-up" | "fed" | "awkward";
  /** What it costs on average, whatever is drawn: minus points in Solitary, and cards in the other versions. */
  cost: number;
  /** The longest run that the move began or set up, and the one that the best move did. */
  run: number;
  bestRun: number;
}

/**
 * In Solitary, the minus points that follow on average from a run that is so many cards short, from a miss that sets up
 * nothing, and from each unit of the planner's worth between runs of one length. They were measured by playing on from
 * both moves, with the planner, over the same shuffled piles.
 */
const COST = { cardsShort: [0, 0.25, 0.4, 0.5, 0.55], nothingSetUp: 1, worth: 5 };

/** `null` if the figure was as good to make as any. */
export function judge(seen: Seen, made: Card): Fault | null {
  const best = bestFigures(seen);
  if (best.includes(made)) return null;
  const fault = (seen.view.version === "solitary" ? judgeAlone : judgeAmongRivals)(seen, made, itemAt(best, 0));
  return fault.cost > 0 ? fault : null;
}

function judgeAlone(seen: Seen, made: Card, best: Card): Fault {
  const hand = ownCards(seen);
  const toGo = matchesToGo(seen);
  const [run, bestRun] = [Math.min(runOf(made, hand), toGo), Math.min(runOf(best, hand), toGo)];
  const short = bestRun - run;
  const cost = run === 0 ? COST.nothingSetUp : Math.sign(short) * itemAt(COST.cardsShort, Math.abs(short));
  if (hand.includes(best) && !hand.includes(made)) return { kind: "missed", cost: 1 + cost, run: 0, bestRun };
  if (run < bestRun) return { kind: hand.includes(best) ? "order" : "set-up", cost, run, bestRun };

  const worthOf = worthOfFigures(seen);
  const matters = run > 0 && run < toGo;
  return { kind: "awkward", cost: matters ? COST.worth * (worthOf(best) - worthOf(made)) : 0, run, bestRun };
}

/** A run is of no use beyond the end of the game. */
function matchesToGo({ view: { pile, goal } }: Seen): number {
  const drawn = pack().length - 1 - HAND_SIZE - pile;
  return goal ? goal - drawn : pile;
}

/** The longest run that begins with this figure if it is a match, and otherwise straight after it. */
function runOf(figure: Card, hand: Card[]): number {
  return Number(hand.includes(figure)) + longestRun(figure, allBut(hand, figure)).length;
}

function judgeAmongRivals(seen: Seen, made: Card, best: Card): Fault {
  const hand = ownCards(seen);
  const [run, bestRun] = [cardsPutDown(seen, made), cardsPutDown(seen, best)];
  const kind = run === bestRun ? "fed" : hand.includes(made) ? "order" : "missed";
  // In Plus, a miss that was made instead of a match is not also held against what it left the next player.
  const isPlainLoss = seen.view.version === "plus" && kind !== "fed";
  return { kind, cost: isPlainLoss ? bestRun - run : gainOf(seen, best) - gainOf(seen, made), run, bestRun };
}

function cardsPutDown(seen: Seen, figure: Card): number {
  const hand = ownCards(seen);
  if (!hand.includes(figure)) return 0;
  return seen.view.version === "plus" ? runOf(figure, hand) : 1;
}

/** The cards that a figure gains its maker, less those that it gains the others. */
function gainOf(seen: Seen, figure: Card): number {
  const fed = cardsFed(seen, figure);
  if (seen.view.version === "plus") return cardsPutDown(seen, figure) - fed.length;
  // In Standard a match is a card put down and a card not drawn. A last card wins the round, so it counts for more.
  const weight = ({ count }: Hand) => (count === 1 ? 4 : 1);
  const hand = ownCards(seen);
  const own = hand.includes(figure) ? 2 + 2 / hand.length ** 2 : 0;
  return fed.reduce((gain, card) => gain - weight(holderOf(seen, card)), own);
}

/** The open cards of others that a figure puts down, or leaves for the next player to put down. */
export function cardsFed(seen: Seen, figure: Card): Card[] {
  const rivals = rivalsOf(seen);
  const hand = ownCards(seen);
  const next = rivals[0]?.cards ?? [];
  if (seen.view.version === "plus") return hand.includes(figure) ? [] : longestRun(figure, next);
  if (hand.length === 1 && hand.includes(figure)) return [];
  const given = rivals.some(({ cards }) => cards?.includes(figure)) ? [figure] : [];
  return [...given, ...matchesFrom(figure, allBut(next, figure)).slice(0, 1)];
}

export function holderOf({ view }: Seen, card: Card): Hand {
  return itemAt(
    view.hands.filter(({ cards }) => cards?.includes(card)),
    0,
  );
}

/** The position before a faulty move, to be played better. The planner's own line comes first. */
export function retryOf(seen: Seen, made: Card, { kind, bestRun }: Fault): Task {
  const { sticks, version } = seen.view;
  const puzzle = { figure: cardOf(sticks), cards: ownCards(seen) };
  const best = bestFigures(seen);
  const plannedFirst = (lines: Card[][]) => [
    ...lines.filter((line) => best.includes(itemAt(line, 0))),
    ...lines.filter((line) => !best.includes(itemAt(line, 0))),
  ];
  if (version !== "standard" && kind !== "fed") {
    return { sticks, cards: puzzle.cards, lines: plannedFirst(solutionsOf(puzzle, bestRun)) };
  }
  const choices = bestRun > 0 ? matchesFrom(puzzle.figure, puzzle.cards) : figuresFrom(puzzle.figure);
  const better = choices.filter((figure) => gainOf(seen, figure) > gainOf(seen, made));
  const lines = plannedFirst(better.map((figure) => [figure]));
  return { sticks, cards: puzzle.cards, lines, feeds: (figure) => cardsFed(seen, figure) };
}
