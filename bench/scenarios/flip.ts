import { several } from "../contenders/contender.ts";
import { floorTable } from "../contenders/floor.ts";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { type Result, ratio } from "../report.ts";
import { median } from "../statistics.ts";
import { timeTables } from "../timing.ts";
import { startFloor, startMatchbox } from "../workerd.ts";

const TABLES = 40;
const SECONDS = 25;

export async function flip(): Promise<Result[]> {
  // Each has a server of its own, since one that took twice as many flips would have warmer caches.
  const [matchbox, floor, otherFloor] = [await startMatchbox(), await startFloor(), await startFloor()];
  const tables = {
    matchbox: await several(TABLES, () => MatchboxRoom.open(matchbox)),
    floor: await several(TABLES, () => floorTable(floor, "alarm")),
    noAlarm: await several(TABLES, () => floorTable(otherFloor, "no-alarm")),
  };
  const times = await timeTables(tables, SECONDS);
  const ours = median(times.matchbox);
  return [
    ratio("Four players: flip p50, to the floor's", [ours, median(times.floor)], "ms", 1.1),
    ratio("The same, to the floor with no alarm", [ours, median(times.noAlarm)], "ms"),
  ];
}
