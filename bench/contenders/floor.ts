import { roundTrip, Socket } from "../socket.ts";
import type { Server } from "../workerd.ts";
import { inTurn, several, type Table } from "./table.ts";

/** They tell what the alarm and the bytes cost, apart from the code. */
interface Variation {
  noAlarm?: boolean;
  frameBytes?: number;
  /** As in a race: a row for each socket, no alarm, and an answer to the sender alone. */
  alone?: boolean;
}

/** The floor stores and sends on what it gets, which is a move of about 45 bytes. */
export async function floorTable({ url }: Server, socketCount: number, variation: Variation = {}): Promise<Table> {
  const { noAlarm, alone, frameBytes = 0 } = variation;
  const code = (alone ? "alone-" : noAlarm ? "no-alarm-" : "") + crypto.randomUUID();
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
