// One person's go at a puzzle. It is a list of actions that only grows, Undo being one of them, so that a reload forgets
// no wrong turn, and any tab can follow another.

import * as v from "valibot";
import { itemAt } from "../../item-at.ts";
import { type Card, cardOf, sticksOf } from "../figures.ts";
import { stickMoveSchema } from "../index.ts";
import { afterMove, movesMatching, type StickMove, whyIllegal } from "../moves.ts";
import { allBut } from "../runs.ts";
import type { Stick } from "../sticks.ts";
import { type Line, type Puzzle, solutionsOf } from "./solver.ts";

/** A puzzle, or a moment of a game that is tried again. */
export interface Task {
  sticks: Stick[];
  cards: Card[];
  /** Every line that solves it. They are equally long, and a hint follows the first that it can. */
  lines: Line[];
  /** In an Open game: the other players' cards that a figure would put down or leave in reach. */
  feeds?(figure: Card): Card[];
}

export type Action = StickMove | "undo" | "hint";

/** How one move of the solution was found. */
export type Mark = "clean" | "retried" | "hinted";

/** A hint gives away the card, then the stick, and then the place. */
export const HINTS = ["card", "stick", "place"] as const;

export interface Attempt {
  /** The moves that stand, each with the sticks after it. */
  played: { move: StickMove; sticks: Stick[] }[];
  status: "open" | "dead-end" | "solved";
  /** For each move of the solution, how many wrong turns and hints were taken there. */
  wrongTurns: number[];
  hints: number[];
  /** How many of the wrong turns matched no card. */
  misses: number;
}

export function taskOf(puzzle: Puzzle): Task {
  return { sticks: sticksOf(puzzle.figure), cards: puzzle.cards, lines: solutionsOf(puzzle) };
}

export function begin({ lines }: Task): Attempt {
  const none = itemAt(lines, 0).map(() => 0);
  return { played: [], status: "open", wrongTurns: none, hints: none, misses: 0 };
}

/** `null` if the action cannot be taken now. It may come from storage, so it is checked. */
export function act(task: Task, attempt: Attempt, action: unknown): Attempt | null {
  const { played, status, wrongTurns, hints } = attempt;
  const oneMoreHere = (counts: number[]) => counts.map((count, move) => count + Number(move === played.length));
  if (status === "solved") return null;
  if (action === "undo") return played.length > 0 ? { ...attempt, played: played.slice(0, -1), status: "open" } : null;
  if (status === "dead-end") return null;
  if (action === "hint")
    return itemAt(hints, played.length) < HINTS.length ? { ...attempt, hints: oneMoreHere(hints) } : null;

  const sticks = sticksIn(task, attempt);
  const { success, output: move } = v.safeParse(stickMoveSchema, action);
  if (!success || whyIllegal(sticks, move)) return null;
  const moved = { ...attempt, played: [...played, { move, sticks: afterMove(sticks, move) }] };
  const line = lineThrough(task, moved);
  if (line) return { ...moved, status: moved.played.length === line.length ? "solved" : "open" };
  const misses = attempt.misses + Number(!lastMatch(task, moved));
  return { ...moved, status: "dead-end", wrongTurns: oneMoreHere(wrongTurns), misses };
}

/** The attempts at tasks that are taken one after another. An action that does not fit is passed over. */
export function attemptsAfter(tasks: Task[], actions: unknown[]): Attempt[] {
  let taken = 0;
  return tasks.map((task) => {
    let attempt = begin(task);
    while (attempt.status !== "solved" && taken < actions.length)
      attempt = act(task, attempt, actions[taken++]) ?? attempt;
    return attempt;
  });
}

export function sticksIn(task: Task, { played }: Attempt): Stick[] {
  return played[played.length - 1]?.sticks ?? task.sticks;
}

export function figuresMade({ played }: Attempt): Line {
  return played.map(({ sticks }) => cardOf(sticks));
}

/** The card that the last move put down, if it did. */
export function lastMatch({ cards }: Task, attempt: Attempt): Card | undefined {
  const made = figuresMade(attempt);
  const figure = made.pop();
  return allBut(cards, ...made).find((card) => card === figure);
}

function lineThrough({ lines }: Task, attempt: Attempt): Line | undefined {
  const made = figuresMade(attempt);
  return lines.find((line) => made.every((figure, move) => figure === line[move]));
}

/** What to play in an open attempt, and the card that it puts down or leads to, if there is one. */
export function nextMove(task: Task, attempt: Attempt): StickMove & { card: Card | undefined; matches: boolean } {
  const rest = (lineThrough(task, attempt) ?? []).slice(attempt.played.length);
  const move = itemAt(movesMatching(sticksIn(task, attempt), rest.slice(0, 1)), 0);
  const card = rest.find((figure) => task.cards.includes(figure));
  return { ...move, card, matches: card === rest[0] };
}

export function marksOf({ wrongTurns, hints }: Attempt): Mark[] {
  return wrongTurns.map((wrong, move) => (hints[move] ? "hinted" : wrong ? "retried" : "clean"));
}

export interface Score {
  /** Wrong turns. */
  slips: number;
  hints: number;
}

export function scoreOf(...attempts: Attempt[]): Score {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  return {
    slips: sum(attempts.flatMap(({ wrongTurns }) => wrongTurns)),
    hints: sum(attempts.flatMap(({ hints }) => hints)),
  };
}
