import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../src/games/item-at.ts";
import { floorTable } from "../contenders/floor.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several, type Table } from "../contenders/table.ts";
import { atMost, type Findings, timesTable } from "../report.ts";
import { percentile, sum } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const ROOMS = 500;
const FLIP_EVERY = 2000;
/** The two take the load in spells, which are short so that the rooms that are waiting do not hibernate. */
const SPELLS = 5;
/** These wake the rooms that slept during the set-up. Only their losses count. */
const WARM_UPS = 2;

export async function rooms(): Promise<Findings> {
  const [matchbox, floor] = [await startWorker("matchbox"), await startWorker("floor")];
  const floorTables = await several(ROOMS, () => floorTable(floor, PLAYERS));
  const tables = await several(ROOMS, () => MatchboxTable.open(matchbox));
  for (const table of tables) await table.ready();

  const starts = tables.map(() => Math.random() * FLIP_EVERY);
  const spells = await several(WARM_UPS + SPELLS, async () => ({
    ours: await play(tables, starts),
    bare: await play(floorTables, starts),
  }));
  const times = {
    Matchbox: spells.slice(WARM_UPS).flatMap(({ ours }) => ours.times),
    Floor: spells.slice(WARM_UPS).flatMap(({ bare }) => bare.times),
  };
  // Two queues that never drain would have much the same p99, and that would prove nothing.
  if (percentile(times.Floor, 99) > FLIP_EVERY / 2 || spells.some(({ bare }) => bare.lost > 0)) {
    throw new Error("Even the floor cannot keep up with 500 rooms: this machine is too slow, or too busy");
  }
  const errors = tables.map(({ refusals, sockets }) => refusals + sockets.filter(({ isOpen }) => !isOpen).length);
  return {
    verdicts: [
      atMost("500 rooms: refusals and closed sockets", sum(errors), 0),
      atMost("500 rooms: lost flips", sum(spells.map(({ ours }) => ours.lost)), 0),
      atMost("500 rooms: p99 to the floor's", percentile(times.Matchbox, 99) / percentile(times.Floor, 99), 2, "×"),
    ],
    details: timesTable(times),
  };
}

/** Every room flips twice, starting at its own moment. The second is never due before a miss has turned back. */
async function play(tables: Table[], starts: number[]): Promise<{ times: number[]; lost: number }> {
  const times: number[] = [];
  const startedAt = performance.now();
  const outcomes = await Promise.allSettled(
    tables.map(async (table, room) => {
      for (const due of [itemAt(starts, room), itemAt(starts, room) + FLIP_EVERY]) {
        await sleep(Math.max(0, startedAt + due - performance.now()));
        await table.ready();
        times.push(await table.flip());
      }
      await table.ready();
    }),
  );
  return { times, lost: outcomes.filter(({ status }) => status === "rejected").length };
}
