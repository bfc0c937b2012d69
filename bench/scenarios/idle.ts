// What costs nothing: pings, refusals, reactions, wrong codes, and rooms in which nobody does anything.
import { setTimeout as sleep } from "node:timers/promises";
import { CURRENT_PAGE, MatchboxTable } from "../contenders/matchbox.ts";
import { several } from "../contenders/table.ts";
import { atMost, type Findings, markdownTable } from "../report.ts";
import { roundTrip } from "../socket.ts";
import type { Tally } from "../tally.ts";
import { type Server, startWorker } from "../workerd.ts";

const TRIES = 20;
/** Longer than the 75 seconds after which a silent connection counts as dead. */
const IDLE_SECONDS = 80;

export async function idle(): Promise<Findings> {
  const server = await startWorker("counted");
  const [pings, refusals, wrongCodes] = [await ping(server), await refuse(server), await guess(server)];
  const [reactions, repeats] = [
    await duringAGame(server, (table) =>
      table.ask(table.host, { type: "react", reaction: "clap" }, "reaction", [table.host]),
    ),
    await duringAGame(server, (table) => table.ask(table.host, { type: "lock", locked: false }, '"you"', [table.host])),
  ];
  const [alone, party] = await Promise.all([leaveIdle(server, 1), leaveIdle(server, 4)]);
  const row = (what: string, tally: Tally) => [
    what,
    tally.objectRequests + tally.messages,
    tally.alarms,
    tally.wakeUps,
    tally.rows,
  ];
  const hibernated = alone.hibernated && party.hibernated;
  return {
    verdicts: [
      atMost("Rows written for pings, refusals and wrong codes", pings.rows + refusals.rows + wrongCodes.rows, 0),
      atMost("Rows for a message that changes nothing, or a reaction", reactions.rows + repeats.rows, 0),
      { what: "An idle room hibernates", target: "yes", measured: hibernated ? "yes" : "no", met: hibernated },
      atMost(`Idle ${IDLE_SECONDS} s, one person and a TV: alarms that change nothing`, alone.tally.idleAlarms, 0),
      atMost(`Idle ${IDLE_SECONDS} s, four people and a TV: alarms that change nothing`, party.tally.idleAlarms, 0),
    ],
    details: markdownTable(
      ["Counted", "Requests and messages that reached the object", "Alarms", "Wake-ups", "Rows written"],
      [
        row(`${TRIES} pings`, pings),
        row(`${TRIES} refusals`, refusals),
        row(`${TRIES} reactions`, reactions),
        row(`${TRIES} messages that change nothing`, repeats),
        row(`${TRIES} requests for a wrong code`, wrongCodes),
        row(`A lobby of one and a TV, idle for ${IDLE_SECONDS} s`, alone.tally),
        row(`A lobby of four and a TV, idle for ${IDLE_SECONDS} s`, party.tally),
      ],
    ),
  };
}

function ping(server: Server): Promise<Tally> {
  return duringAGame(server, ({ host }) => roundTrip([host], "pong", () => host.send("ping")));
}

function refuse(server: Server): Promise<Tally> {
  const stale = { type: "move", turn: -1, move: { card: 0 } } as const;
  return duringAGame(server, (table) => table.ask(table.host, stale, '"stale"', [table.host]));
}

async function duringAGame(server: Server, attempt: (table: MatchboxTable) => Promise<unknown>): Promise<Tally> {
  const table = await MatchboxTable.open(server);
  await table.ready();
  const before = await table.tally();
  // The first attempt meets a sleeping room, and waking must write nothing either.
  await server.hibernate(table.code);
  await several(TRIES, () => attempt(table));
  return table.tally(before);
}

async function guess(server: Server): Promise<Tally> {
  const nowhere = new MatchboxTable(server);
  // No room is ever given a code with XX in it.
  nowhere.code = "XXXXX";
  await several(TRIES, () => nowhere.request(`/api/rooms/${nowhere.code}`));
  return nowhere.tally();
}

/** Everyone stays connected, and pings. A room that had hibernated runs its constructor when it is next needed. */
async function leaveIdle(server: Server, people: number): Promise<{ tally: Tally; hibernated: boolean }> {
  const table = await MatchboxTable.open(server, people, 1, { features: CURRENT_PAGE });
  const before = await table.tally();
  await sleep(IDLE_SECONDS * 1000);
  const tally = await table.tally(before);
  await table.ask(table.host, { type: "sync" }, '"you"', [table.host]);
  return { tally, hibernated: (await table.tally(before)).wakeUps > 0 };
}
