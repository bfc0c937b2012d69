// Ten times as much of something, and what each one then costs against what it did before.
import { setTimeout as sleep } from "node:timers/promises";
import { stopEverything } from "../clean-up.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { interleave } from "../interleave.ts";
import { atMost, type Findings, markdownTable } from "../report.ts";
import { median } from "../statistics.ts";
import { type Server, startWorker } from "../workerd.ts";

interface Growth {
  what: string;
  unit: string;
  few: number;
  many: number;
}

/** Enough to make thousands of moves in seconds, within each member's 20 messages a second. */
const LONG_GAME_PLAYERS = 30;

export async function scale(): Promise<Findings> {
  const growths: Growth[] = [];
  for (const measure of [moreRooms, moreWatchers, longerGame]) {
    growths.push(...(await measure()));
    await stopEverything();
  }
  return {
    verdicts: growths.map(({ what, few, many }) => atMost(what, many / few, 1.5, "×")),
    details: markdownTable(
      ["What", "Unit", "Before", "At ten times"],
      growths.map(({ what, unit, few, many }) => [what, unit, few, many]),
    ),
  };
}

async function moreRooms(): Promise<Growth[]> {
  const openRooms = async (count: number) => {
    const server = await startWorker("matchbox");
    await (await MatchboxTable.open(server)).ready();
    const before = server.residentBytes();
    const tables = await several(count, () => MatchboxTable.open(server));
    // Dealing last of all leaves every room awake when the memory is read.
    for (const table of tables) await table.ready();
    return { tables, kilobytes: kilobytesEach(server, before, count) };
  };
  const [many, few] = [await openRooms(500), await openRooms(50)];
  // The larger server has idled meanwhile, and a flip that wakes a room is another measurement.
  const sync = (table: MatchboxTable) => table.ask(table.host, { type: "sync" }, '"you"', [table.host]);
  for (const table of many.tables) await sync(table);
  const times = await interleave({ few: few.tables, many: many.tables }, 8);
  return [
    { what: "50 to 500 rooms: time for a flip", unit: "ms", few: median(times.few), many: median(times.many) },
    { what: "50 to 500 rooms: memory for a room", unit: "KB", few: few.kilobytes, many: many.kilobytes },
  ];
}

/** Both servers get 500 watchers, in ten rooms or in one, since 50 sockets are too few to show in a process's size. */
async function moreWatchers(): Promise<Growth[]> {
  const openRooms = async (count: number, watchers: number) => {
    const server = await startWorker("matchbox");
    const tables = await several(count, () => MatchboxTable.open(server));
    const before = server.residentBytes();
    for (const table of tables) await several(watchers, () => table.watch());
    return { tables, kilobytes: kilobytesEach(server, before, count * watchers) };
  };
  const [few, many] = [await openRooms(10, 50), await openRooms(1, 500)];
  const times = await interleave({ few: few.tables, many: many.tables }, 12);
  const each = (samples: number[], watchers: number) => (median(samples) * 1000) / (PLAYERS + watchers);
  return [
    {
      what: "50 to 500 watchers: time for a socket",
      unit: "µs",
      few: each(times.few, 50),
      many: each(times.many, 500),
    },
    { what: "50 to 500 watchers: memory for a watcher", unit: "KB", few: few.kilobytes, many: many.kilobytes },
  ];
}

async function longerGame(): Promise<Growth[]> {
  const [matchbox, counted] = [await startWorker("matchbox"), await startWorker("counted")];
  const [few, many, countedFew, countedMany] = await Promise.all([
    gameAfter(matchbox, 400),
    gameAfter(matchbox, 4000),
    gameAfter(counted, 400),
    gameAfter(counted, 4000),
  ]);
  const [fewBytes, manyBytes] = [(await countedFew.tally()).storedBytes, (await countedMany.tally()).storedBytes];
  // Each turn is two moves, so one second of them leaves both games about as long as they were.
  const times = await interleave({ few: [few], many: [many] }, 1.5, (_, name) => ({ few, many })[name].passTurn());
  return [
    { what: "400 to 4,000 moves: time for a flip", unit: "ms", few: median(times.few), many: median(times.many) },
    { what: "400 to 4,000 moves: room state for a move", unit: "bytes", few: fewBytes / 400, many: manyBytes / 4000 },
  ];
}

async function gameAfter(server: Server, moves: number): Promise<MatchboxTable> {
  const table = await MatchboxTable.open(server, LONG_GAME_PLAYERS);
  await table.ready();
  // A flip and a passed turn are two moves and three messages.
  await several(moves / 2, async () => {
    const pace = sleep(3000 / (20 * LONG_GAME_PLAYERS));
    await table.flip();
    await table.passTurn();
    await pace;
  });
  return table;
}

function kilobytesEach(server: Server, bytesBefore: number, count: number): number {
  return (server.residentBytes() - bytesBefore) / count / 1000;
}
