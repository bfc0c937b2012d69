// Plays on boardgame.io by writing Socket.IO's frames directly, so that its client library adds nothing to its times.
import { fork } from "node:child_process";
import { once } from "node:events";
import type { State } from "boardgame.io";
import { itemAt } from "../../src/games/item-at.ts";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import type { FaceUp } from "../../src/games/match-maker/types.ts";
import { dataFolder, onStop } from "../clean-up.ts";
import { type PeerView, peerGame } from "../peer/game.ts";
import { roundTrip, Socket } from "../socket.ts";
import { chooseCard, PLAYERS, several, type Table } from "./table.ts";

const CONNECT = `40/${peerGame.name},`;
const EVENT = `42/${peerGame.name},`;

/** Returns its URL. */
export async function startPeer(store: "memory" | "durable"): Promise<string> {
  const child = fork("bench/peer/server.ts", store === "durable" ? [dataFolder()] : [], {
    env: { ...process.env, NODE_ENV: "production" },
    execArgv: ["--disable-warning=ExperimentalWarning"],
  });
  onStop(() => child.kill());
  const [port] = await once(child, "message", { signal: AbortSignal.timeout(60_000) });
  return `http://127.0.0.1:${port}`;
}

export async function peerTable(url: string): Promise<Table & { isOver(): boolean }> {
  /** The newest frame with a state in it, which is parsed only between timings. */
  let latest: Buffer | null = null;
  let flips: FaceUp[] = [];
  let match = "";

  const sockets = await several(PLAYERS, async () => {
    const socket = new Socket(`${url}/socket.io/?EIO=4&transport=websocket`);
    socket.onFrame = (frame) => {
      if (frame.length === 1)
        socket.send("3"); // The answer to the server's ping.
      else if (frame.includes('"_stateID"')) latest = frame;
    };
    await roundTrip([socket], '"sid"', () => {});
    await roundTrip([socket], CONNECT, () => socket.send(CONNECT));
    return socket;
  });

  function state(): State<PeerView> {
    const [event, , body] = JSON.parse(String(latest).slice(EVENT.length));
    return event === "sync" ? body.state : body;
  }

  return {
    code: "",
    sockets,
    isShowingMiss: () => false,
    isOver: () => Boolean(state().ctx.gameover),

    async ready() {
      if (latest && !state().ctx.gameover) return;
      // A first sync creates the match. Its id is as long as those that the lobby gives out.
      match = crypto.randomUUID().slice(-11);
      flips = [];
      for (const [seat, socket] of sockets.entries()) {
        const sync = EVENT + JSON.stringify(["sync", match, `${seat}`, null, PLAYERS]);
        await roundTrip(sockets.slice(0, seat + 1), '"matchData"', () => socket.send(sync));
      }
    },

    async flip() {
      const { G, ctx, _stateID } = state();
      const up = G.up.length === 2 ? [] : G.up;
      const card = chooseCard({ ...G, ...BOARDS.hard, kind: "match-maker", up, scores: [], won: [] }, flips);
      const action = { type: "MAKE_MOVE", payload: { type: "flip", args: [card], playerID: ctx.currentPlayer } };
      const text = EVENT + JSON.stringify(["update", action, _stateID, match, ctx.currentPlayer]);
      const sender = itemAt(sockets, ctx.playOrderPos);
      const time = await roundTrip(sockets, `"args":[${card}]`, () => sender.send(text));
      flips.unshift(...state().G.up.slice(-1));
      return time;
    },
  };
}
