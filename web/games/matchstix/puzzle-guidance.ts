// What a puzzle says and points at, as an attempt stands.

import * as gameWords from "#words/matchstix";
import * as words from "#words/matchstix-puzzle";
import { itemAt } from "../../../src/games/item-at.ts";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { type Attempt, HINTS, nextMove, sticksIn, type Task } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { type DeadEnd, deadEndOf } from "../../../src/games/matchstix/puzzles/dead-end.ts";
import { describeHint, spellOutHint } from "./bar.tsx";
import { figureParts } from "./figure-words.ts";
import type { Hint } from "./hints.ts";

export interface Guidance {
  /** Left out at the start and at the end, where it is the screen that knows what to say. */
  line?: string;
  /** What only a screen reader needs, since others see it. */
  spoken: string;
  /** The cards that the line speaks of. */
  cards: Card[];
  hint: Hint | null;
  /** The label of the hint button, while there is more to give away. */
  nextHint?: string | undefined;
}

const HINT_LABELS = [gameWords.hint, gameWords.whichStick, gameWords.where];

/** While a line is `shown`, each move is pointed at before it is made. */
export function guide(task: Task, attempt: Attempt, shown: boolean): Guidance {
  const { played, status, hints } = attempt;
  const sticks = sticksIn(task, attempt);
  const plain = { spoken: gameWords.figureIs(figureParts(sticks)), cards: [], hint: null };
  if (status === "solved") return plain;
  if (status === "dead-end") {
    const deadEnd = deadEndOf(task, attempt);
    return { ...plain, line: describeDeadEnd(deadEnd), cards: deadEnd.cards };
  }

  const { card, ...move } = nextMove(task, attempt);
  const cards = card ? [card] : [];
  if (shown) return { spoken: spellOutHint(move, sticks), cards, hint: move };
  const taken = itemAt(hints, played.length);
  if (taken === 0) {
    const count = itemAt(task.lines, 0).length - played.length;
    return { ...plain, ...(played.length > 0 && { line: words.toGo({ count }) }), nextHint: gameWords.hint };
  }
  // A move that only blocks has no card to give away.
  const given = Math.min(card ? taken : taken + 1, HINTS.length);
  const nextHint = HINT_LABELS[given];
  if (given === 1) return { ...plain, line: move.matches ? words.nextCard : words.cardToSetUp, cards, nextHint };
  const hint = given === HINTS.length ? move : { ...move, to: null };
  return { line: describeHint(hint), spoken: spellOutHint(hint, sticks), cards, hint, nextHint };
}

function describeDeadEnd(deadEnd: DeadEnd): string {
  if (deadEnd.why === "short") return words.short(deadEnd);
  if (deadEnd.why === "stranded") return words.stranded({ count: deadEnd.cards.length });
  return { slip: words.slip, either: words.either, feeds: words.feeds }[deadEnd.why];
}
