// Sockets that misbehave below the protocol, over real TCP.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { clientsOf, newToken } from "../support/client.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";

let server = null;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Ben is to move, with no clock, and Ann does nothing but ping. Only the room's own alarm can end the wait. */
async function waitOutBen(bensUrl, fallSilent) {
  const ann = await clientsOf(server.url).host("matchstix", "Ann");
  const ben = await clientsOf(bensUrl).join(ann.room.code, "Ben");
  const joinedAt = ben.messages[0].now;
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options: { version: "standard", youngest: ben.you } });
  expect(ann.game).toMatchObject({ active: ben.you, status: "playing", deadline: null });
  fallSilent();

  const windOn = async () => {
    await server.wind(ann.room.code, 3000, [ben.you]);
    await sleep(5);
    return ann.game.active;
  };
  await expect.poll(windOn, { interval: 20 }).toBe(ann.you);
  const call = ann.messages.find(({ game }) => game?.status === "waiting");
  expect(call.game.active).toBe(ben.you);
  expect(call.now - joinedAt).toBeGreaterThanOrEqual(75_000 + 10_000);
  expect(ann.room.members.map(({ present }) => present)).toEqual([true, false]);
  expect(ann.closeCode).toBeNull();
  return ben;
}

test("a socket that is silent for 75 seconds is closed, and the table goes on", async () => {
  const ben = await waitOutBen(server.url, () => {});
  expect(await ben.until(() => ben.closeCode)).toBe(4005);
});

test("the table goes on too if the other end is dead, and never answers the close", async () => {
  const proxy = await startProxy(server.port);
  onTestFinished(proxy.stop);
  const ben = await waitOutBen(proxy.url, proxy.swallow);
  expect(ben.closeCode).toBeNull();
});

/** A WebSocket by hand, which reads nothing until it is told to. */
async function rawSocket(code) {
  const socket = connect(server.port, "127.0.0.1");
  onTestFinished(() => socket.destroy());
  const headers = ["Host: localhost", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"];
  // Every browser offers this, and taking it up would hide what is unread in the network's buffers.
  headers.push("Sec-WebSocket-Extensions: permessage-deflate");
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`;
  socket.write([`GET /api/rooms/${code}/socket HTTP/1.1`, ...headers, key, "", ""].join("\r\n"));
  await once(socket, "data");
  socket.pause();
  /** A text frame, masked with zeros. */
  function write(text) {
    const isShort = text.length < 126;
    const header = Buffer.alloc(isShort ? 6 : 14);
    header.set([0x81, 0x80 | (isShort ? text.length : 127)]);
    if (!isShort) header.writeUInt32BE(text.length, 6);
    socket.write(Buffer.concat([header, text]));
  }
  return { socket, write, say: (message) => write(Buffer.from(JSON.stringify(message))) };
}

test("a client that goes on talking and never reads is dropped before much has piled up", async () => {
  const clients = clientsOf(server.url);
  const ann = await clients.host();
  const { code } = ann.room;
  // Long names make large updates.
  for (let count = 0; count < 98; count++) (await clients.join(code, count + "\u0301".repeat(190))).socket.close();
  const { socket, say } = await rawSocket(code);
  say({ type: "join", token: newToken(), name: "Deaf" });
  await ann.until(() => ann.room.members.length === 100);

  // On the real clock, and within the limit on messages, so that nothing else can be what closes it.
  let askedFor = 0;
  for (let burst = 50; askedFor < 12e6; burst = 1) {
    for (let count = 0; count < burst; count++) say({ type: "sync" });
    askedFor += burst * Buffer.byteLength(JSON.stringify(ann.room));
    await sleep(55);
  }
  let end = "";
  socket.on("data", (bytes) => (end = (end + bytes.toString("latin1")).slice(-100))).resume();
  await expect.poll(() => end).toContain("stopped reading");
});

test("a message past the runtime's own limit costs its sender the socket, and the room goes on", async () => {
  const ann = await clientsOf(server.url).host();
  const { socket, write } = await rawSocket(ann.room.code);
  socket.on("error", () => {});
  write(Buffer.alloc(40e6, "x"));
  const [closeFrame] = await once(socket.resume(), "data");
  expect([closeFrame[0], closeFrame.readUInt16BE(2)]).toEqual([0x88, 1009]);
  await ann.do({ type: "start" });
  expect(ann.room.phase).toBe("table");
});
