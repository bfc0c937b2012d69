// On the real clock, so it takes close to two minutes. Both cases wait side by side.
import { afterAll, beforeAll, test } from "vitest";
import { clientsOf } from "../support/client.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";

const PATIENCE = 200_000;
let server = null;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Ben is to move, with no clock, and Ann does nothing but ping. Only the room's own alarm can end the wait. */
async function waitOutBen(bensUrl, fallSilent, { expect, onTestFinished }) {
  const ann = await clientsOf(server.url).host("matchstix", "Ann");
  const pings = setInterval(() => ann.socket.send("ping"), 10_000);
  onTestFinished(() => clearInterval(pings));
  const ben = await clientsOf(bensUrl).join(ann.room.code, "Ben");
  const joinedAt = ben.messages[0].now;
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options: { version: "standard", youngest: ben.you } });
  expect(ann.game).toMatchObject({ active: ben.you, status: "playing", deadline: null });
  fallSilent();

  await ann.until(() => ann.game.active === ann.you, PATIENCE);
  const call = ann.messages.find(({ game }) => game?.status === "waiting");
  expect(call.game.active).toBe(ben.you);
  expect(call.now - joinedAt).toBeGreaterThanOrEqual(75_000 + 10_000);
  expect(ann.room.members.map(({ present }) => present)).toEqual([true, false]);
  expect(ann.closeCode).toBeNull();
  return ben;
}

test.concurrent("a socket that is silent for 75 seconds is closed, and the table goes on", async (context) => {
  const ben = await waitOutBen(server.url, () => {}, context);
  await ben.until(() => ben.closeCode);
  context.expect(ben.closeCode).toBe(4005);
});

test.concurrent("the table goes on too if the other end is dead, and never answers the close", async (context) => {
  const proxy = await startProxy(server.port);
  context.onTestFinished(proxy.stop);
  const ben = await waitOutBen(proxy.url, proxy.swallow, context);
  context.expect(ben.closeCode).toBeNull();
});
