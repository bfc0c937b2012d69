// Whole games of four on Hard, from the first page to the last goodbye, with everything counted.
import { setTimeout as sleep } from "node:timers/promises";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { peerTable, startPeer } from "../contenders/peer.ts";
import { PLAYERS, several, type Table } from "../contenders/table.ts";
import { costs, DOLLARS_A_MONTH_FOR_THE_PLAN } from "../cost.ts";
import { atMost, type Findings, figure, markdownTable } from "../report.ts";
import { sum } from "../statistics.ts";
import { emptyTally, type Tally } from "../tally.ts";
import { type Server, startWorker } from "../workerd.ts";

const GAMES = 10;

interface Played {
  flips: number;
  /** Its flips' round trips, added up. */
  milliseconds: number;
  bytesAClient: number;
}

export async function game(): Promise<Findings> {
  const [server, peer] = [await startWorker("counted"), await startPeer("memory")];
  const games = await Promise.all(Array.from({ length: GAMES }, () => countedGame(server)));
  const peerGames = await several(GAMES, async () => {
    const table = await peerTable(peer);
    return playOut(table, table.isOver);
  });
  const flips = sum(games.map((played) => played.flips)) / GAMES;
  // No event keeps the object busy for longer than its round trip, and a flip is the commonest event.
  const millisecondsAnEvent = sum(games.map(({ milliseconds }) => milliseconds)) / GAMES / flips;
  const mean = emptyTally();
  for (const key of Object.keys(mean) as (keyof Tally)[]) mean[key] = sum(games.map(({ tally }) => tally[key])) / GAMES;

  const counted = markdownTable(
    [`Counted: the mean of ${GAMES} games`, "Amount"],
    [
      ["Flips", flips],
      ["Bytes for a flip, to each client", bytesAFlip(games)],
      ["The same on the peer", bytesAFlip(peerGames)],
      ["Changes of state", mean.changes],
      ["Rows written", mean.rows],
      ["Requests to the worker", mean.workerRequests],
      ["Calls and upgrades to the object", mean.objectRequests],
      ["Socket messages and closes", mean.messages],
      ["Alarms", mean.alarms],
      ["A flip's round trip, ms", millisecondsAnEvent],
      ["Stored room, bytes of JSON", mean.storedBytes],
    ],
  );
  return {
    verdicts: [
      atMost("Bytes for a flip, to each client", bytesAFlip(games), 750),
      atMost("Rows written for a change of state", mean.rows / mean.changes, 2.5),
    ],
    details: `${counted}\n\n${costTable(mean, millisecondsAnEvent / 1000)}`,
  };
}

async function countedGame(server: Server): Promise<Played & { tally: Tally }> {
  const table = await MatchboxTable.open(server);
  // What the web app asks of the worker besides: the host's page, and each guest's invite.
  const guest = [`/join/${table.code}`, `/api/rooms/${table.code}`, "/api/site", `/api/rooms/${table.code}/qr.svg`];
  const paths = ["/", ...guest.slice(2), ...Array.from({ length: PLAYERS - 1 }, () => guest).flat()];
  for (const path of paths) await table.request(path);

  const played = await playOut(table, () => Boolean(table.game?.result));
  for (const socket of table.sockets) socket.send(JSON.stringify({ type: "leave" }));
  await sleep(1000);
  return { ...played, tally: await table.tally() };
}

async function playOut(table: Table, isOver: () => boolean): Promise<Played> {
  const times: number[] = [];
  do {
    await table.ready();
    times.push(await table.flip());
  } while (!isOver());
  const bytesAClient = sum(table.sockets.map(({ bytesReceived }) => bytesReceived)) / table.sockets.length;
  return { flips: times.length, milliseconds: sum(times), bytesAClient };
}

function bytesAFlip(games: Played[]): number {
  return sum(games.map(({ bytesAClient }) => bytesAClient)) / sum(games.map(({ flips }) => flips));
}

function costTable(game: Tally, secondsAnEvent: number): string {
  const meters = costs(game, secondsAnEvent, 1_000_000);
  const dollars = (amount: number) => `$${figure(amount)}`;
  return markdownTable(
    ["Calculated", "A game", "Its price", "Free games a day", "A month of a million a day"],
    [
      ...meters.map((cost) => [
        cost.meter,
        cost.aGame,
        dollars(cost.dollarsAGame),
        cost.freeGamesADay,
        dollars(cost.dollarsAMonth),
      ]),
      [
        "In all",
        "",
        dollars(sum(meters.map(({ dollarsAGame }) => dollarsAGame))),
        Math.min(...meters.map(({ freeGamesADay }) => freeGamesADay)),
        dollars(DOLLARS_A_MONTH_FOR_THE_PLAN + sum(meters.map(({ dollarsAMonth }) => dollarsAMonth))),
      ],
    ],
  );
}
