import { itemAt } from "../../../src/games/item-at.ts";
import { type Card, ORIENTATIONS, orientationsOnto } from "../../../src/games/matchstix/figures.ts";
import type { Stick } from "../../../src/games/matchstix/sticks.ts";

/** How a hand would handle a card: mirror it by scaling with -1, then turn it clockwise. */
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

/** The least handling that lays a matching card the way the sticks lie. Turning is easier to follow than mirroring. */
export function poseOnto(card: Card, sticks: Stick[]): Pose {
  const effort = (pose: Pose) => Math.abs(pose.turn) + (isMirrored(pose) ? 360 : 0);
  const poses = orientationsOnto(card, sticks).map((orientation) => itemAt(POSES, ORIENTATIONS.indexOf(orientation)));
  poses.sort((one, other) => effort(one) - effort(other));
  return itemAt(poses, 0);
}

export function describePose(pose: Pose): "mirrored" | "turned" | null {
  if (isMirrored(pose)) return "mirrored";
  return pose.turn === 0 ? null : "turned";
}

/** The custom properties by which a style sheet poses a card. */
export function poseStyle({ turn, across, down }: Pose): Record<string, string> {
  return { "--turn": `${turn}deg`, "--mirror": `${across}, ${down}` };
}

function isMirrored({ across, down }: Pose): boolean {
  return across !== down;
}
