// What a device keeps of each ladder of Matchstix puzzles: how far up it is, and what it has done in the puzzle in hand.

import * as v from "valibot";
import type { LadderId } from "../../src/games/matchstix/puzzles/levels.ts";
import { AT_THE_FOOT, type Standing } from "../../src/games/matchstix/puzzles/standing.ts";
import { deviceStore } from "../device/storage.ts";
import { count } from "./progress.ts";

export const standingSchema = v.object({ solved: count, step: count, inARow: count, mostInARow: count });
const climbSchema = v.object({ standing: standingSchema, actions: v.array(v.unknown()) });

export interface Climb {
  standing: Standing;
  actions: unknown[];
}

/** The key names the version, so that a page of this release never writes over a later format. */
export const ladderKey = (ladder: LadderId): string => `ladder-v1:${ladder}`;

export function readClimb(ladder: LadderId): Climb {
  const parsed = v.safeParse(climbSchema, deviceStore.read(ladderKey(ladder)));
  return parsed.success ? parsed.output : { standing: AT_THE_FOOT, actions: [] };
}

/** Returns whether it was saved. */
export function writeClimb(ladder: LadderId, climb: Climb): boolean {
  return deviceStore.write(ladderKey(ladder), climb);
}
