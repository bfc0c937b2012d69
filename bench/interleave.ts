import { setTimeout as sleep } from "node:timers/promises";
import { shuffled } from "../src/games/random.ts";
import { inTurn, type Table } from "./contenders/table.ts";

/** Lets the last server finish what it does after a broadcast, so that the next is not charged for it. */
const PAUSE = 4;
/** The share of a run that warms the compilers up, and is not counted. */
const WARM_UP = 0.2;

/**
 * Times one flip of each contender, in a fresh random order, over and over, so that whatever else the machine is
 * doing falls on all alike. Each has several tables, which take turns, since a miss holds a table up.
 */
export async function interleave<Name extends string>(
  tables: Record<Name, Table[]>,
  seconds: number,
  beforeFlip?: (table: Table, name: Name) => Promise<void>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(tables) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  const startedAt = performance.now();
  const progress = () => (performance.now() - startedAt) / (seconds * 1000);

  for (let round = 0; progress() < 1; round++) {
    if (names.some((name) => inTurn(tables[name], round).isShowingMiss())) {
      await sleep(PAUSE);
      continue;
    }
    const counts = progress() > WARM_UP;
    for (const name of shuffled(names, Math.random)) {
      const table = inTurn(tables[name], round);
      await table.ready();
      await beforeFlip?.(table, name);
      await sleep(PAUSE);
      const time = await table.flip();
      if (counts) times[name].push(time);
    }
  }
  return times;
}
