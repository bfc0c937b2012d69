import { roundTrip, Socket } from "../socket.ts";
import type { Server } from "../workerd.ts";
import { inTurn, several, type Table } from "./table.ts";

/** The floor stores and sends on what it gets: a move of about 45 bytes, unless that is padded to `frameBytes`. */
export async function floorTable({ url }: Server, socketCount: number, frameBytes = 0): Promise<Table> {
  const code = crypto.randomUUID();
  const sockets = await several(socketCount, () => new Socket(`${url}/api/rooms/${code}/socket`).keptAlive());
  let turn = 0;
  return {
    code,
    sockets,
    isShowingMiss: () => false,
    ready: async () => {},
    flip() {
      const text = JSON.stringify({ type: "move", turn: ++turn, move: { card: 10 } }).padEnd(frameBytes);
      const sender = inTurn(sockets, turn);
      return roundTrip(sockets, `"turn":${turn},`, () => sender.send(text));
    },
  };
}
