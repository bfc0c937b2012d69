import { middle, type Point, type Stick } from "../../../src/games/matchstix/sticks.ts";

/** The table is drawn at this many pixels to a stick, as in figure.css, and then scaled as a whole. */
export const DRAWN_UNIT = 100;

export function placedAt([x, y]: Point, turn = 0): { transform: string } {
  return { transform: `translate(${x * DRAWN_UNIT}px, ${y * DRAWN_UNIT}px) rotate(${turn}deg)` };
}

export function laidAs(stick: Stick, at = middle(stick)): { transform: string } {
  return placedAt(at, stick[2] === "h" ? 0 : 90);
}
