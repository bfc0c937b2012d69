// How far up each ladder of puzzles a device is.

import * as v from "valibot";
import * as words from "#words/kinds";
import { LADDER_IDS } from "../../../src/games/matchstix/puzzles/levels.ts";
import type { Standing } from "../../../src/games/matchstix/puzzles/standing.ts";
import { readClimb, standingSchema, writeClimb } from "../../solo/ladders.ts";
import { changedKeys, type Entries, type Kind, lowerBy, notAList } from "../kind.ts";

/** A ladder adapts downwards too, so the device that has played more of it knows best where its player stands. */
const morePlayed = lowerBy<Standing>(({ solved, step, inARow }) => [-solved, -step, -inARow]);

function read(): Entries<Standing> {
  const all = LADDER_IDS.map((ladder) => [ladder, readClimb(ladder).standing] as const);
  return Object.fromEntries(all.filter(([, { solved }]) => solved > 0));
}

export const ladders: Kind<Standing> = {
  carriers: ["file", "link", "spare-copy"],
  read,
  update(change) {
    const after = change(read());
    return LADDER_IDS.every((ladder) => {
      const [standing, before] = [after[ladder], readClimb(ladder)];
      if (!standing) return true;
      const isSamePuzzle = standing.solved === before.standing.solved && standing.step === before.standing.step;
      return writeClimb(ladder, { standing, actions: isSamePuzzle ? before.actions : [] });
    });
  },
  choose: (one, other) => ({ ...morePlayed(one, other), mostInARow: Math.max(one.mostInARow, other.mostInARow) }),
  pack: (all) => all,
  schema: v.pipe(notAList, v.record(v.picklist(LADDER_IDS), standingSchema)) as Kind<Standing>["schema"],
  describe: (before, after) => (changedKeys(before, after).length > 0 ? [words.ladders] : []),
};
