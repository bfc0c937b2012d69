// Ten times as much of something, and what a flip then takes against what it took before.
import { setTimeout as sleep } from "node:timers/promises";
import { stopEverything } from "../clean-up.ts";
import { PLAYERS, several, type Table } from "../contenders/contender.ts";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { type Result, ratio } from "../report.ts";
import { median } from "../statistics.ts";
import { timeTables } from "../timing.ts";
import { startMatchbox } from "../workerd.ts";

const MOST_GROWTH = 1.5;
/** Enough to make thousands of moves in seconds, within each member's 20 messages a second. */
const LONG_GAME_PLAYERS = 30;

export async function scale(): Promise<Result[]> {
  const results: Result[] = [];
  for (const measure of [moreRooms, moreWatchers, moreMoves]) {
    results.push(await measure());
    await stopEverything();
  }
  return results;
}

async function moreRooms(): Promise<Result> {
  const open = async (count: number) => {
    const url = await startMatchbox();
    return several(count, () => MatchboxRoom.open(url));
  };
  const [many, few] = await Promise.all([open(500), open(50)]);
  // Dealing last of all leaves each game a whole clock.
  for (const room of [...many, ...few]) await room.ready();
  const times = await timeTables({ few, many }, 8);
  return ratio("500 rooms to 50: flip p50", [median(times.many), median(times.few)], "ms", MOST_GROWTH);
}

async function moreWatchers(): Promise<Result> {
  const url = await startMatchbox();
  const open = async (watchers: number) => [neverMissing(await MatchboxRoom.open(url, { watchers }))];
  const times = await timeTables({ few: await open(50), many: await open(500) }, 8);
  const each = (samples: number[], watchers: number) => (1000 * median(samples)) / (PLAYERS + watchers);
  const both: [number, number] = [each(times.many, 500), each(times.few, 50)];
  return ratio("500 watchers to 50: flip p50, for each socket", both, "µs", MOST_GROWTH);
}

async function moreMoves(): Promise<Result> {
  const url = await startMatchbox();
  const [few, many] = await Promise.all([gameAfter(url, 400), gameAfter(url, 4000)]);
  // So short a time leaves both games about as long as they were.
  const times = await timeTables({ few: [few], many: [many] }, 2);
  return ratio("4,000 moves to 400: flip p50", [median(times.many), median(times.few)], "ms", MOST_GROWTH);
}

async function gameAfter(url: string, moves: number): Promise<Table> {
  const table = neverMissing(await MatchboxRoom.open(url, { players: LONG_GAME_PLAYERS }));
  // A passed turn and a flip are two moves and three messages.
  await several(moves / 2, async () => {
    const pace = sleep(3000 / (20 * LONG_GAME_PLAYERS));
    await table.ready();
    await table.flip();
    await pace;
  });
  return table;
}

/** The turn is passed on before each flip, so no miss holds the table up, and the game never ends. */
function neverMissing(room: MatchboxRoom): Table {
  return { isShowingMiss: () => false, ready: () => room.ready().then(() => room.passTurn()), flip: () => room.flip() };
}
