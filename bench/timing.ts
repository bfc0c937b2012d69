// Contenders take turns in a fresh random order, so that whatever else the machine is doing falls on all alike.
import { setTimeout as sleep } from "node:timers/promises";
import { shuffled } from "../src/games/random.ts";
import { inTurn, type Racer, type Table } from "./contenders/contender.ts";

/** Lets the last server finish what it does after a broadcast, so that the next is not charged for it. */
const PAUSE = 4;
/** The share of a run that warms the compilers up, and is not counted. */
const WARM_UP = 0.2;
const SPELLS = 10;
/** From a racer's answer to their next flip. It is just longer than a miss's lock. */
const BETWEEN_FLIPS = 1010;

/** Each contender's flips, in milliseconds. */
type Times<Name extends string> = Record<Name, number[]>;

/** Times one flip of each contender, over and over. Each has several tables, since a miss holds a table up. */
export async function timeTables<Name extends string>(
  tables: Record<Name, Table[]>,
  seconds: number,
): Promise<Times<Name>> {
  const [names, times] = noTimesYet(tables);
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
      await sleep(PAUSE);
      const time = await table.flip();
      if (counts) times[name].push(time);
    }
  }
  return times;
}

/** Each contender races for `seconds` in all, in spells. Its racers do not wait for one another, so flips can queue. */
export async function timeRaces<Name extends string>(
  races: Record<Name, Racer[]>,
  seconds: number,
): Promise<Times<Name>> {
  const [names, times] = noTimesYet(races);
  let last: Name | undefined;
  for (let spell = 0; spell < SPELLS; spell++) {
    for (const name of shuffled(names, Math.random)) {
      // Boards may still be locked by the last spell's misses.
      if (name === last) await sleep(BETWEEN_FLIPS);
      last = name;
      const taken = await Promise.all(races[name].map((racer) => keepFlipping(racer, seconds / SPELLS)));
      if (spell >= SPELLS * WARM_UP) times[name].push(...taken.flat());
    }
  }
  return times;
}

/** A racer starts at a moment of their own within the first second. */
async function keepFlipping(racer: Racer, seconds: number): Promise<number[]> {
  const times: number[] = [];
  for (let wait = Math.random() * BETWEEN_FLIPS; times.length < seconds; wait = BETWEEN_FLIPS) {
    await sleep(wait);
    times.push(await racer.flip());
  }
  return times;
}

function noTimesYet<Name extends string>(contenders: Record<Name, unknown>): [Name[], Times<Name>] {
  const names = Object.keys(contenders) as Name[];
  return [names, Object.fromEntries(names.map((name) => [name, [] as number[]])) as Times<Name>];
}
