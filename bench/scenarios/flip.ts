import { floorTable } from "../contenders/floor.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { peerTable, startPeer } from "../contenders/peer.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { interleave } from "../interleave.ts";
import { atMost, below, type Findings, timesTable } from "../report.ts";
import { median, percentile } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const TABLES = 40;

export async function flip(): Promise<Findings> {
  const [matchbox, floor] = [await startWorker("matchbox"), await startWorker("floor")];
  // A server that took twice as many flips as the others would have warmer caches.
  const untimed = await startWorker("floor");
  const [memory, durable] = [await startPeer("memory"), await startPeer("durable")];
  const times = await interleave(
    {
      Matchbox: await several(TABLES, () => MatchboxTable.open(matchbox)),
      Floor: await several(TABLES, () => floorTable(floor, PLAYERS)),
      "Floor, no alarm": await several(TABLES, () => floorTable(untimed, PLAYERS, { noAlarm: true })),
      "Peer, durable": await several(TABLES, () => peerTable(durable)),
      "Peer, in memory": await several(TABLES, () => peerTable(memory)),
    },
    50,
  );
  return {
    verdicts: [
      below("Flip, 4 players: p50 to the floor's", median(times.Matchbox) / median(times.Floor)),
      below("Flip, 4 players: p50 to the durable peer's", median(times.Matchbox) / median(times["Peer, durable"])),
      atMost(
        "Flip, 4 players: p99 to the floor's",
        percentile(times.Matchbox, 99) / percentile(times.Floor, 99),
        2,
        "×",
      ),
    ],
    details: timesTable(times),
  };
}
