// Figures in words. The dots of the grid are named like a chessboard's squares, by column letter and row number.

import * as words from "#words/matchstix";
import { type Card, cardOf, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { boundsOf, ends, includesStick, type Point, type Stick } from "../../../src/games/matchstix/sticks.ts";
import { listOf } from "../../../src/words/grammar.ts";

export function describeCard(card: Card): string {
  return words.card(figureParts(sticksOf(card)));
}

/** For a message such as "shape 9: 3 across from B2 and 2 down from C2". */
export function figureParts(sticks: Stick[]): { shape: number; lines: string } {
  const lines = sticks
    .filter((stick) => !includesStick(sticks, along(stick, -1)))
    .map((first) => ({ first, length: lengthFrom(first, sticks) }))
    .sort((one, other) => other.length - one.length)
    .map(({ first, length }) =>
      (first[2] === "h" ? words.lineAcross : words.lineDown)({ length, dot: stickParts(first, sticks).start }),
    );
  return { shape: shapeNumber(sticks), lines: listOf(lines) };
}

/** For a message such as "Stick B2 to C2". */
export function stickParts(stick: Stick, sticks: Stick[]): { start: string; end: string } {
  const [start, end] = ends(stick);
  return { start: nameDot(start, sticks), end: nameDot(end, sticks) };
}

/** For a message such as "Move stick B2 to C2: place B2 to B3, makes shape 9". */
export function moveParts(move: StickMove, sticks: Stick[]) {
  const { start: toStart, end: toEnd } = stickParts(move.to, sticks);
  return { ...stickParts(move.from, sticks), toStart, toEnd, shape: shapeNumber(afterMove(sticks, move)) };
}

/** Each figure has a number, so that someone who listens can tell a match as quickly as someone who looks. */
function shapeNumber(sticks: Stick[]): number {
  return pack().indexOf(cardOf(sticks)) + 1;
}

/** A figure starts at B2, which leaves column A and row 1 for the places beside it. */
function nameDot([x, y]: Point, sticks: Stick[]): string {
  const { left, top } = boundsOf(sticks);
  return `${"ABCDEFGH".charAt(x - left + 1)}${y - top + 2}`;
}

function lengthFrom(stick: Stick, sticks: Stick[]): number {
  return includesStick(sticks, stick) ? 1 + lengthFrom(along(stick, 1), sticks) : 0;
}

function along([x, y, direction]: Stick, steps: number): Stick {
  return direction === "h" ? [x + steps, y, direction] : [x, y + steps, direction];
}
