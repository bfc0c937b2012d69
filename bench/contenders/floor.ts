import { roundTrip, Socket } from "../socket.ts";
import { inTurn, PLAYERS, type Racer, several, type Table } from "./contender.ts";

let turn = 0;

export async function floorTable(url: string, kind: "alarm" | "no-alarm"): Promise<Table> {
  const sockets = await connect(url, kind, PLAYERS);
  let flips = 0;
  return { isShowingMiss: () => false, ready: async () => {}, flip: () => flipOn(inTurn(sockets, flips++), sockets) };
}

export async function floorRace(url: string, racers: number): Promise<Racer[]> {
  return (await connect(url, "race", racers)).map((socket) => ({ socket, flip: () => flipOn(socket, [socket]) }));
}

/** The start of a room's name tells workers/floor.ts what to do. */
function connect(url: string, kind: string, count: number): Promise<Socket[]> {
  const address = `${url}/api/rooms/${kind}-${crypto.randomUUID()}/socket`;
  return several(count, () => new Socket(address).keptAlive("member"));
}

function flipOn(sender: Socket, audience: Socket[]): Promise<number> {
  const text = JSON.stringify({ type: "move", turn: ++turn, move: { card: 10 } });
  return roundTrip(audience, `"turn":${turn},`, () => sender.send(text));
}
