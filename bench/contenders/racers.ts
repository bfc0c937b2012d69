// A race of the real product, and the floor under the same load: every racer flips about once a second, unprompted.
import { setTimeout as sleep } from "node:timers/promises";
import { readLog } from "../../src/games/match-maker/log.ts";
import type { FaceUp, GameRecord, MatchMaker } from "../../src/games/match-maker/types.ts";
import type { BoardView } from "../../src/protocol/race.ts";
import { roundTrip, type Socket } from "../socket.ts";
import type { Server } from "../workerd.ts";
import { floorTable } from "./floor.ts";
import { MatchboxTable } from "./matchbox.ts";
import { chooseCard, several } from "./table.ts";

/** From an answer to the next flip. It is as long as a miss's lock. */
const BETWEEN_FLIPS = 1000;
const BOARD = Buffer.from('"board":{');

export interface Racer {
  /** Milliseconds from the send until the flip's answer. */
  flip(): Promise<number>;
}

/** The times of all flips. Each racer starts at a moment of their own within the first second. */
export async function flipFor(racers: Racer[], seconds: number): Promise<number[]> {
  const endsAt = performance.now() + seconds * 1000;
  const times: number[] = [];
  const keepFlipping = async (racer: Racer): Promise<void> => {
    await sleep(Math.random() * BETWEEN_FLIPS);
    while (performance.now() < endsAt) {
      times.push(await racer.flip());
      await sleep(BETWEEN_FLIPS);
    }
  };
  await Promise.all(racers.map(keepFlipping));
  return times;
}

export class MatchboxRacer implements Racer {
  readonly socket: Socket;
  readonly token: string;
  /** Those that were answered, newest first. */
  readonly flips: FaceUp[] = [];
  /** Frames with a board in them, which are parsed only between timings. */
  readonly #unread: Buffer[] = [];
  #board: BoardView<MatchMaker> | null = null;

  constructor(socket: Socket, token: string) {
    this.socket = socket;
    this.token = token;
    socket.onFrame = (frame) => frame.includes(BOARD) && this.#unread.push(frame);
  }

  read(): BoardView<MatchMaker> | null {
    for (const frame of this.#unread.splice(0)) {
      const { board, events = [] } = JSON.parse(frame.toString());
      this.#board = board.next ?? board;
      this.flips.unshift(...events);
    }
    return this.#board;
  }

  flip(): Promise<number> {
    const board = this.read();
    if (board?.status !== "playing") throw new Error(`A racer's board is ${board?.status}`);
    const card = chooseCard(board, this.flips);
    const text = JSON.stringify({ type: "move", turn: board.turn, move: { card } });
    return roundTrip([this.socket], `"flipped","card":${card},`, () => this.socket.send(text));
  }
}

export class MatchboxRace {
  readonly table: MatchboxTable;
  readonly racers: MatchboxRacer[];

  static async open(server: Server, count: number): Promise<MatchboxRace> {
    const table = await MatchboxTable.open(server, count);
    await table.ask(table.host, { type: "start" }, '"phase":"table"');
    return new MatchboxRace(table);
  }

  constructor(table: MatchboxTable) {
    this.table = table;
    this.racers = table.sockets.map((socket, seat) => new MatchboxRacer(socket, table.tokens[seat] ?? ""));
  }

  /** On the largest board, which nobody clears within a run. */
  async deal(): Promise<this> {
    const { table } = this;
    await table.ask(table.host, { type: "deal", options: { level: "hard" }, mode: "race" }, '"status":"playing"');
    return this;
  }

  /** How many answered flips are missing from the records of the room as `server` now has it. */
  async flipsLost(server: Server): Promise<number> {
    const again = Object.assign(new MatchboxTable(server), { code: this.table.code });
    for (const { token } of this.racers) await again.join(token);
    await again.ask(again.host, { type: "end-race" }, '"phase":"over"');
    let lost = 0;
    for (const [seat, socket] of again.sockets.entries()) {
      let record: GameRecord | undefined;
      socket.onFrame = (frame) => (record ??= frame.includes('"record"') ? JSON.parse(`${frame}`).record : undefined);
      await again.ask(socket, { type: "get-record" }, '"record"', [socket]);
      const kept = readLog(record?.log ?? "").map((entry) => entry.type === "flip" && entry.card);
      const racer = this.racers[seat];
      racer?.read();
      lost += racer?.flips.toReversed().filter(({ card }, index) => kept[index] !== card).length ?? 0;
    }
    return lost;
  }
}

/** `alone` is the floor of a race, which answers the sender alone. The usual floor tells everyone, and sets an alarm. */
export async function floorRacers(server: Server, count: number, alone: boolean): Promise<Racer[]> {
  const { sockets } = await floorTable(server, count, { alone });
  let turn = 0;
  return several(count, async (seat) => ({
    flip() {
      const text = JSON.stringify({ type: "move", turn: ++turn, move: { card: 10 } });
      return roundTrip(sockets.slice(seat, seat + 1), `"turn":${turn},`, () => sockets[seat]?.send(text));
    },
  }));
}
