// Plays on boardgame.io by writing Socket.IO's frames directly, so that its client library adds nothing to its times.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { State } from "boardgame.io";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import type { ShownCard, View } from "../../src/games/match-maker/types.ts";
import { dataFolder, onStop } from "../clean-up.ts";
import { type PeerBoard, peerRace } from "../peer/game.ts";
import { roundTrip, Socket } from "../socket.ts";
import { chooseCard, type Racer, several } from "./contender.ts";

const CONNECT = `40/${peerRace.name},`;
const EVENT = `42/${peerRace.name},`;
const [PING, PONG] = [Buffer.from("2"), "3"];
const { columns, rows } = BOARDS.hard;
/** As long as the ids that its lobby gives out. */
const MATCH = "bench-match";
/** A move's arguments are hidden from all but its maker, so only the answer to a racer's own flip holds this. */
const OWN_FLIP = '"args":[';

export async function raceOnPeer(store: "memory" | "durable", racers: number): Promise<Racer[]> {
  const child = fork("bench/peer/server.ts", store === "durable" ? [dataFolder()] : [], {
    env: { ...process.env, NODE_ENV: "production" },
    execArgv: ["--disable-warning=ExperimentalWarning"],
  });
  onStop(() => child.kill());
  const [port] = await once(child, "message", { signal: AbortSignal.timeout(60_000) });
  return several(racers, (seat) => join(`http://127.0.0.1:${port}`, String(seat), racers));
}

async function join(url: string, playerID: string, racers: number): Promise<Racer> {
  const socket = new Socket(`${url}/socket.io/?EIO=4&transport=websocket`);
  let latest: Buffer | undefined;
  socket.onFrame = (frame) => {
    if (frame.equals(PING)) socket.send(PONG);
    else latest = frame;
  };
  await roundTrip([socket], '"sid"', () => {});
  await roundTrip([socket], CONNECT, () => socket.send(CONNECT));
  // The first sync creates the match.
  const sync = EVENT + JSON.stringify(["sync", MATCH, playerID, null, racers]);
  await roundTrip([socket], '"matchData"', () => socket.send(sync));

  /** Newest first. */
  const flips: ShownCard[] = [];
  return {
    socket,
    flip() {
      const [event, , state]: [string, string, State<{ players: Record<string, PeerBoard> }>] = JSON.parse(
        String(latest).slice(EVENT.length),
      );
      const { up = [], gone = [] } = (event === "update" && state.G.players[playerID]) || {};
      flips.unshift(...up.slice(-1));
      const card = chooseCard({ columns, rows, gone, up: up.length === 2 ? [] : up } as View, flips);
      const action = { type: "MAKE_MOVE", payload: { type: "flip", args: [card], playerID } };
      const text = EVENT + JSON.stringify(["update", action, state._stateID ?? 0, MATCH, playerID]);
      return roundTrip([socket], OWN_FLIP, () => socket.send(text));
    },
  };
}
