import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { Client, waysIn } from "../support/client.ts";

export const ORIGIN = "https://matchbox.test";

let addresses = 0;
/** Limits count by address, so a test that is not about them never uses one twice. */
export const newAddress = () => `10.0.${addresses >> 8}.${addresses++ & 255}`;

export function request(path, init = {}) {
  const headers = { "CF-Connecting-IP": newAddress(), ...init.headers };
  return exports.default.fetch(ORIGIN + path, { ...init, headers });
}

export async function connect(code, headers = {}) {
  const { webSocket } = await request(`/api/rooms/${code}/socket`, { headers: { Upgrade: "websocket", ...headers } });
  const client = new Client(webSocket);
  webSocket.accept();
  return client;
}

export const { create, join, watch, host } = waysIn(request, connect);

const stubOf = (code) => env.ROOMS.getByName(code);

export const inRoom = (code, use) => runInDurableObject(stubOf(code), (_, state) => use(state));
export const evict = (code, options) => evictDurableObject(stubOf(code), options);
export const fireAlarm = (code) => runDurableObjectAlarm(stubOf(code));
export const storedRows = (code) => inRoom(code, ({ storage }) => Object.fromEntries(storage.kv.list()));
export const storedRoom = async (code) => (await storedRows(code)).room?.room;
export const alarmOf = (code) => inRoom(code, ({ storage }) => storage.getAlarm());

/** Rewrites what is stored, and puts the room to sleep so that it reads it. */
export async function editRoom(code, edit) {
  await inRoom(code, ({ storage }) => {
    const stored = storage.kv.get("room");
    edit(stored.room);
    storage.kv.put("room", stored);
  });
  await evict(code);
}

/** Makes the sockets whose attachments `choose` picks look as if they were opened and last heard `ago`. */
export async function ageSockets(code, ago, choose) {
  await inRoom(code, (state) => {
    for (const socket of state.getWebSockets()) {
      const attachment = socket.deserializeAttachment();
      if (!attachment || !choose(attachment.role)) continue;
      socket.serializeAttachment({ ...attachment, openedAt: Date.now() - ago, heardAt: Date.now() - ago });
    }
  });
  await evict(code);
}

/** Two people and a TV at a game of Match Maker that has just been dealt. */
export async function gameOfTwo(options = { level: "easy", clock: "off" }) {
  const ann = await host("match-maker", "Ann");
  const { code } = ann.room;
  const [ben, tv] = [await join(code, "Ben"), await watch(code)];
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options });
  await Promise.all([ben, tv].map((client) => client.until(() => client.game)));
  const [active, other] = ann.game.active === ann.you ? [ann, ben] : [ben, ann];
  return { code, ann, ben, tv, active, other };
}

export const flip = (client, card) => client.ask({ type: "move", turn: client.game.turn, move: { card } });
