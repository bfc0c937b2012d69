import { itemAt } from "../../item-at.ts";
import type { Card } from "../figures.ts";
import { allBut, runsFrom } from "../runs.ts";
import { type Attempt, figuresMade, lastMatch, type Task } from "./attempt.ts";

/** Why the last move leads nowhere, with the cards that show it. */
export type DeadEnd =
  /** It matched nothing; no run reaches these; no run has both of these; it helps the holder of these. */
  | { why: "slip" | "stranded" | "either" | "feeds"; cards: Card[] }
  /** At `most` this many more go down, where `wanted` should. */
  | { why: "short"; cards: []; most: number; wanted: number };

export function deadEndOf(task: Task, attempt: Attempt): DeadEnd {
  const made = figuresMade(attempt);
  const last = made.length - 1;
  const figure = itemAt(made, last);
  const line = itemAt(task.lines, 0);
  if (!lastMatch(task, attempt) && task.cards.includes(itemAt(line, last))) return { why: "slip", cards: [] };
  if (task.feeds) return { why: "feeds", cards: task.feeds(figure) };

  const left = allBut(task.cards, ...made);
  const runs = runsFrom(figure, left);
  const wanted = line.length - made.length;
  if (wanted === left.length) {
    const inNoRun = (...cards: Card[]) => !runs.some((run) => cards.every((card) => run.includes(card)));
    const stranded = left.filter((card) => inNoRun(card));
    if (stranded.length > 0) return { why: "stranded", cards: stranded };
    const pair = left.flatMap((one) => left.map((other) => [one, other])).find((cards) => inNoRun(...cards));
    if (pair) return { why: "either", cards: pair };
  }
  return { why: "short", cards: [], most: Math.max(...runs.map((run) => run.length)), wanted };
}
