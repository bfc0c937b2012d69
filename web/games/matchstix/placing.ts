// Where a stick or a card lies on the screen, and which way round.

import { itemAt } from "../../../src/games/item-at.ts";
import { type Card, ORIENTATIONS, orientationsOnto, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { middle, type Point, type Stick } from "../../../src/games/matchstix/sticks.ts";

/** The figure is drawn at this many pixels to a stick, as in figure.css, and then scaled as a whole. */
export const DRAWN_UNIT = 100;

export function placedAt([x, y]: Point, turn = 0): { transform: string } {
  return { transform: `translate(${x * DRAWN_UNIT}px, ${y * DRAWN_UNIT}px) rotate(${turn}deg)` };
}

export function laidAs(stick: Stick, at = middle(stick)): { transform: string } {
  return placedAt(at, stick[2] === "h" ? 0 : 90);
}

/** How a card is transformed: mirrored by scaling with -1, and then turned clockwise. */
export interface Pose {
  turn: number;
  across: number;
  down: number;
}

/** A pose for each of ORIENTATIONS. */
const POSES: Pose[] = [
  { turn: 0, across: 1, down: 1 },
  { turn: 0, across: -1, down: 1 },
  { turn: 0, across: 1, down: -1 },
  { turn: 180, across: 1, down: 1 },
  { turn: 90, across: 1, down: -1 },
  { turn: -90, across: 1, down: 1 },
  { turn: 90, across: 1, down: 1 },
  { turn: 90, across: -1, down: 1 },
];

/** The simplest pose that lays a matching card the way the sticks lie. Turning is easier to follow than mirroring. */
export function poseOnto(card: Card, sticks: Stick[]): Pose {
  const effort = (pose: Pose) => Math.abs(pose.turn) + (isMirrored(pose) ? 360 : 0);
  const poses = orientationsOnto(card, sticks).map((orientation) => itemAt(POSES, ORIENTATIONS.indexOf(orientation)));
  poses.sort((one, other) => effort(one) - effort(other));
  return itemAt(poses, 0);
}

/** The branch of a message that says how a card matched. "other" is just as it was held. */
export function describePose(pose: Pose): "mirrored" | "turned" | "other" {
  if (isMirrored(pose)) return "mirrored";
  return pose.turn === 0 ? "other" : "turned";
}

/** The custom properties by which a style sheet poses a card. */
export function poseStyle({ turn, across, down }: Pose): Record<string, string> {
  return { "--turn": `${turn}deg`, "--mirror": `${across}, ${down}` };
}

function isMirrored({ across, down }: Pose): boolean {
  return across !== down;
}

/** How a card is held: turned clockwise by so many quarters, and then perhaps mirrored from left to right. */
export interface Hold {
  quarters: number;
  mirrored: boolean;
  /** The number of turns since the card was last mirrored. */
  turns: number;
}

export const AS_DEALT: Hold = { quarters: 0, mirrored: false, turns: 0 };

export const mirror = (hold: Hold): Hold => ({ ...hold, mirrored: !hold.mirrored, turns: 0 });

/**
 * Turns a card clockwise as it is seen. A fourth turn would show nothing new, so it also mirrors, and taps alone reach
 * all eight orientations.
 */
export function turn({ quarters, mirrored, turns }: Hold): Hold {
  const turned = { quarters: quarters + (mirrored ? -1 : 1), mirrored, turns: turns + 1 };
  return turned.turns === 4 ? mirror(turned) : turned;
}

/** A card's sticks as they are seen. */
export function sticksAsHeld(card: Card, { quarters, mirrored }: Hold): Stick[] {
  return sticksOf(card).map((stick) => {
    let [x, y]: Point = middle(stick);
    for (let left = ((quarters % 4) + 4) % 4; left > 0; left--) [x, y] = [-y, x];
    if (mirrored) x = -x;
    return [Math.floor(x), Math.floor(y), Number.isInteger(y) ? "h" : "v"];
  });
}
