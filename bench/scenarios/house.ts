import { LIMITS } from "../../src/protocol/limits.ts";
import { floorTable } from "../contenders/floor.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { inTurn, several } from "../contenders/table.ts";
import { interleave } from "../interleave.ts";
import { atMost, type Findings, figure, timesTable } from "../report.ts";
import { median } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const TABLES = 2;
const PLAYERS = 30;
const SOCKETS = PLAYERS + LIMITS.watchers;

export async function house(): Promise<Findings> {
  const [matchbox, floor] = [await startWorker("matchbox"), await startWorker("floor")];
  const houses = await several(TABLES, () => MatchboxTable.open(matchbox, PLAYERS, LIMITS.watchers));
  const frameBytes = await bytesOfAFlip(inTurn(houses, 0));
  const times = await interleave(
    {
      Matchbox: houses,
      Floor: await several(TABLES, () => floorTable(floor, SOCKETS)),
      "Floor, padded": await several(TABLES, () => floorTable(floor, SOCKETS, { frameBytes })),
    },
    30,
  );
  const ratio = median(times.Matchbox) / median(times.Floor);
  return {
    verdicts: [atMost("Flip, 30 players and 500 watchers: p50 to the floor's", ratio, 1.3, "×")],
    details: `${timesTable(times)}\n\nThe padded floor sends frames of Matchbox's size, ${figure(frameBytes)} bytes.`,
  };
}

async function bytesOfAFlip(table: MatchboxTable): Promise<number> {
  await table.ready();
  const before = table.host.bytesReceived;
  await table.flip();
  return table.host.bytesReceived - before;
}
