import type { Racer } from "../contenders/contender.ts";
import { floorRace } from "../contenders/floor.ts";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { raceOnPeer } from "../contenders/peer.ts";
import { type Result, ratio } from "../report.ts";
import { percentile, sum } from "../statistics.ts";
import { timeRaces } from "../timing.ts";
import { startFloor, startMatchbox } from "../workerd.ts";

const RACERS = 100;
/** For each contender. */
const SECONDS = 20;

export async function race(): Promise<Result[]> {
  const races = {
    peer: await raceOnPeer("durable", RACERS),
    inMemory: await raceOnPeer("memory", RACERS),
    floor: await floorRace(await startFloor(), RACERS),
    matchbox: await (await MatchboxRoom.open(await startMatchbox(), { players: RACERS })).race(),
  };
  const [ourBytes, peersBytes] = [countBytes(races.matchbox), countBytes(races.peer)];
  const times = await timeRaces(races, SECONDS);
  const against = (other: keyof typeof races, percent: number): [number, number] => [
    percentile(times.matchbox, percent),
    percentile(times[other], percent),
  ];
  return [
    ratio("Race of 100: flip p50, to the peer's", against("peer", 50), "ms", 0.5),
    ratio("The same, p99", against("peer", 99), "ms", 0.5),
    ratio("The same, bytes to a phone", [ourBytes(), peersBytes()], "KB/s", 0.1),
    ratio("Race of 100: flip p50, to the peer's in memory", against("inMemory", 50), "ms"),
    ratio("Race of 100: flip p50, to the floor's, which has no alarm", against("floor", 50), "ms", 1.5),
  ];
}

/** The function that it returns gives the mean of what a phone has received since, in KB for a second of racing. */
function countBytes(racers: Racer[]): () => number {
  const received = () => sum(racers.map(({ socket }) => socket.bytesReceived));
  const before = received();
  return () => (received() - before) / RACERS / SECONDS / 1000;
}
