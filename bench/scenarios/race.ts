import { setTimeout as sleep } from "node:timers/promises";
import { shuffled } from "../../src/games/random.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { flipFor, floorRacers, MatchboxRace, type Racer } from "../contenders/racers.ts";
import { atMost, type Findings, figure, timesTable } from "../report.ts";
import { median } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const RACERS = LIMITS.people;
const FEW = 10;
/** The first warms the compilers up, and is not counted. */
const ROUNDS = 5;
const SECONDS_A_ROUND = 5;
/** As long as a quick race on Easy, so that dealing and clearing the boards weigh no less than they would. */
const SECONDS_COUNTED = 30;

export async function race(): Promise<Findings> {
  const times = await timeFlips();
  const p50 = (name: keyof typeof times) => median(times[name]);
  const { rowsAFlip, bytesASecond } = await countARace();
  const { answered, lost } = await killARace();
  return {
    verdicts: [
      atMost("Race of 100: a flip's p50 to that with 10", p50("100 racers") / p50("10 racers"), 1.5, "×"),
      atMost("Race of 100: a flip's p50 to the floor's", p50("100 racers") / p50("Floor of a race"), 1.5, "×"),
      atMost("Race of 100: to the busiest phone", bytesASecond / 1000, 5, "KB a second"),
      atMost("Race of 100: rows written for a flip", rowsAFlip, 1.2),
      atMost("Race of 100: answered flips lost to a SIGKILL", lost, 0),
    ],
    details: `${timesTable(times)}\n\nThe server was killed after ${figure(answered)} answered flips.`,
  };
}

/** The contenders take turns, so that whatever else the machine is doing falls on all alike. */
async function timeFlips() {
  // One server for both sizes, or the small race would be timed on colder code.
  const [matchbox, floor] = [await startWorker("matchbox"), await startWorker("floor")];
  const racersOf = async (count: number) => (await (await MatchboxRace.open(matchbox, count)).deal()).racers;
  const contenders = {
    "100 racers": await racersOf(RACERS),
    "10 racers": await racersOf(FEW),
    "Floor of a race": await floorRacers(floor, RACERS, true),
    "Floor, telling all 100": await floorRacers(floor, RACERS, false),
  } satisfies Record<string, Racer[]>;
  type Name = keyof typeof contenders;
  const names = Object.keys(contenders) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of shuffled(names, Math.random)) {
      const taken = await flipFor(contenders[name], SECONDS_A_ROUND);
      if (round > 0) times[name].push(...taken);
    }
  }
  return times;
}

/** Rows are counted from before the deal until the boards are deleted, and bytes while everyone flips. */
async function countARace(): Promise<{ rowsAFlip: number; bytesASecond: number }> {
  const race = await MatchboxRace.open(await startWorker("counted"), RACERS);
  const { table, racers } = race;
  const before = await table.tally();
  await race.deal();
  const bytesBefore = racers.map(({ socket }) => socket.bytesReceived);
  const flips = (await flipFor(racers, SECONDS_COUNTED)).length;
  const bytes = racers.map(({ socket }, seat) => socket.bytesReceived - (bytesBefore[seat] ?? 0));
  await table.ask(table.host, { type: "end-race" }, '"phase":"over"');
  await table.ask(table.host, { type: "to-lobby" }, '"phase":"lobby"');
  return { rowsAFlip: (await table.tally(before)).rows / flips, bytesASecond: Math.max(...bytes) / SECONDS_COUNTED };
}

async function killARace(): Promise<{ answered: number; lost: number }> {
  const server = await startWorker("matchbox");
  const race = await (await MatchboxRace.open(server, RACERS)).deal();
  // It fails, since the flips that were under way are never answered.
  flipFor(race.racers, 10).catch(() => {});
  await sleep(5000);
  const lost = await race.flipsLost(await server.killAndRestart());
  return { answered: race.racers.reduce((sum, { flips }) => sum + flips.length, 0), lost };
}
