// Whole games of four on Hard, on the real clock and with no pause for thought.
import { CURRENT_PAGE, MatchboxTable } from "../contenders/matchbox.ts";
import { peerTable, startPeer } from "../contenders/peer.ts";
import { PLAYERS, several, type Table } from "../contenders/table.ts";
import { atMost, type Findings, markdownTable } from "../report.ts";
import { sum } from "../statistics.ts";
import { type Server, startWorker } from "../workerd.ts";

const GAMES = 10;

interface Played {
  flips: number;
  bytesAClient: number;
}

export async function game(): Promise<Findings> {
  const [server, peer] = [await startWorker("counted"), await startPeer("memory")];
  const games = await Promise.all(Array.from({ length: GAMES }, () => countedGame(server)));
  const peerGames = await several(GAMES, async () => {
    const table = await peerTable(peer);
    return playOut(table, table.isOver);
  });
  const flips = sum(games.map((played) => played.flips));
  const rowsAFlip = sum(games.map(({ rows }) => rows)) / flips;
  return {
    verdicts: [
      atMost("Bytes for a flip, to each client", bytesAFlip(games), 750),
      atMost("Rows for a flip, on the real clock", rowsAFlip, 1.4),
    ],
    details: markdownTable(
      [`Counted: the mean of ${GAMES} games`, "Amount"],
      [
        ["Flips", flips / GAMES],
        ["Bytes for a flip, to each client", bytesAFlip(games)],
        ["The same on the peer", bytesAFlip(peerGames)],
        ["Rows for a flip", rowsAFlip],
        ["Stored room, bytes of JSON", sum(games.map(({ storedBytes }) => storedBytes)) / GAMES],
      ],
    ),
  };
}

async function countedGame(server: Server): Promise<Played & { rows: number; storedBytes: number }> {
  const table = await MatchboxTable.open(server, PLAYERS, 0, { features: CURRENT_PAGE });
  await table.ready();
  const dealt = await table.tally();
  const played = await playOut(table, () => Boolean(table.game?.result));
  const { rows, storedBytes } = await table.tally();
  return { ...played, rows: rows - dealt.rows, storedBytes };
}

async function playOut(table: Table, isOver: () => boolean): Promise<Played> {
  let flips = 0;
  do {
    await table.ready();
    await table.flip();
    flips++;
  } while (!isOver());
  return { flips, bytesAClient: sum(table.sockets.map(({ bytesReceived }) => bytesReceived)) / table.sockets.length };
}

function bytesAFlip(games: Played[]): number {
  return sum(games.map(({ bytesAClient }) => bytesAClient)) / sum(games.map(({ flips }) => flips));
}
