// Figures in words. The dots of the grid are named like a chessboard's squares, by column letter and row number.

import { type Card, cardOf, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { boundsOf, ends, includesStick, type Point, type Stick } from "../../../src/games/matchstix/sticks.ts";

/** Each figure has a number, so that a listener can tell a match as a glance would. */
function nameShape(card: Card): string {
  return `shape ${pack().indexOf(card) + 1}`;
}

export function describeCard(card: Card): string {
  return describeFigure(sticksOf(card));
}

/** "shape 9: 3 across from B2, 2 down from C2" */
export function describeFigure(sticks: Stick[]): string {
  const lines = sticks
    .filter((stick) => !includesStick(sticks, along(stick, -1)))
    .map((first) => ({ first, length: lengthFrom(first, sticks) }))
    .sort((one, other) => other.length - one.length)
    .map(({ first, length }) => {
      const [start] = ends(first);
      return `${length} ${first[2] === "h" ? "across" : "down"} from ${nameDot(start, sticks)}`;
    });
  return `${nameShape(cardOf(sticks))}: ${lines.join(", ")}`;
}

/** "B2 to C2" */
export function namePlace(place: Stick, sticks: Stick[]): string {
  const [start, end] = ends(place);
  return `${nameDot(start, sticks)} to ${nameDot(end, sticks)}`;
}

/** "B2 to B3, makes shape 9" */
export function describeDestination(move: StickMove, sticks: Stick[]): string {
  return `${namePlace(move.to, sticks)}, makes ${nameShape(cardOf(afterMove(sticks, move)))}`;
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
