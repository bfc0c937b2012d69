import { floorTable } from "../contenders/floor.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { interleave } from "../interleave.ts";
import { atMost, type Findings, timesTable } from "../report.ts";
import { median } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const TABLES = 20;

export async function wake(): Promise<Findings> {
  const servers = { Matchbox: await startWorker("matchbox"), Floor: await startWorker("floor") };
  const times = await interleave(
    {
      Matchbox: await several(TABLES, () => MatchboxTable.open(servers.Matchbox)),
      Floor: await several(TABLES, () => floorTable(servers.Floor, PLAYERS)),
    },
    15,
    (table, name) => servers[name].hibernate(table.code),
  );
  const ratio = median(times.Matchbox) / median(times.Floor);
  return {
    verdicts: [atMost("First flip after hibernation: p50 to the floor's", ratio, 1.5, "×")],
    details: timesTable(times),
  };
}
