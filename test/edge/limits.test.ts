import { expect, test } from "vitest";
import { newToken } from "../support/client.ts";
import {
  ageSockets,
  alarmOf,
  connect,
  evict,
  fireAlarm,
  flip,
  gameOfTwo,
  host,
  join,
  storedRoom,
  watch,
} from "./support.ts";

const closeCodeOf = (client) => client.until(() => client.closeCode);
const tooFast = (client) => client.messages.filter(({ reason }) => reason === "too-fast");

async function sendSyncs(clients, count) {
  for (const client of clients) client.messages.length = 0;
  for (let ref = 0; ref < count; ref++) for (const client of clients) client.send({ type: "sync", ref });
  for (const client of clients) await client.until(() => client.messages.length === count);
}

test("a message may have 4 KiB, counted in bytes", async () => {
  const ann = await host();
  ann.socket.send('{"type":"start"}'.padEnd(4096));
  await ann.until(() => ann.room.phase === "table");
  ann.send({ type: "to-lobby", padding: "é".repeat(2048) });
  expect(await closeCodeOf(ann)).toBe(1009);
  expect((await storedRoom(ann.room.code)).stage.kind).toBe("table");
});

test("a member's burst of 60 is shared by all their connections", async () => {
  const ann = await host();
  const tabs = [ann, await join(ann.room.code, "Ann", ann.token)];
  await sendSyncs(tabs, 28);
  expect(tabs.flatMap(tooFast)).toEqual([]);
  await sendSyncs(tabs, 55);
  expect(tabs.flatMap(tooFast)).toContainEqual(expect.objectContaining({ ref: expect.any(Number) }));
});

test("a watcher's burst is 10", async () => {
  const tv = await watch((await host()).room.code);
  await sendSyncs([tv], 8);
  expect(tooFast(tv)).toEqual([]);
  await sendSyncs([tv], 30);
  expect(tooFast(tv).length).toBeGreaterThan(20);
});

test("a flood is cut off, and the game goes on", async () => {
  const { code, active, other } = await gameOfTwo();
  const flooder = await join(code, "Flood");
  for (let count = 0; count < 2000; count++) flooder.send({ type: "sync" });
  expect(await flip(active, 3)).toBeNull();
  expect(await closeCodeOf(flooder)).toBe(1008);
  expect(flooder.messages.length).toBeLessThan(400);
  await other.until(() => other.game.up.length === 1);
});

test("a person's fifth connection replaces their oldest", async () => {
  const tabs = [await host()];
  while (tabs.length < 5) tabs.push(await join(tabs[0].room.code, "Ann", tabs[0].token));
  await closeCodeOf(tabs[0]);
  expect(tabs.map(({ closeCode }) => closeCode)).toEqual([4002, null, null, null, null]);
});

test("a room takes 500 watchers, and idle connections cannot keep a player out", async () => {
  const { code } = (await host()).room;
  const watchers = await Promise.all(Array.from({ length: 500 }, () => watch(code)));
  const extra = await connect(code);
  expect(await extra.ask({ type: "watch" })).toMatchObject({ reason: "room-full" });
  expect(await closeCodeOf(extra)).toBe(4003);

  const oldestIdle = await connect(code);
  await Promise.all(Array.from({ length: 499 }, () => connect(code)));
  expect(await closeCodeOf(oldestIdle)).toBe(4003);
  expect((await join(code, "Ben")).room.members).toHaveLength(2);
  expect(watchers.filter(({ closeCode }) => closeCode)).toEqual([]);
});

test("a connection that does not say hello is closed, though nothing else wakes the room", async () => {
  const ann = await host();
  const idle = await connect(ann.room.code);
  // For its first two seconds, a timer waits in the alarm's place.
  await expect.poll(() => alarmOf(ann.room.code), { timeout: 14_000 }).toBeLessThanOrEqual(Date.now() + 15_000);
  await ageSockets(ann.room.code, 15_000, ({ kind }) => kind === "stranger");
  await fireAlarm(ann.room.code);
  expect(await closeCodeOf(idle)).toBe(4006);
  expect(ann.closeCode).toBeNull();
});

test("a socket that has been silent for 75 seconds is closed, and a ping is enough to keep it", async () => {
  const { code, ann, ben, tv } = await gameOfTwo();
  await ageSockets(code, 70_000, () => true);
  await fireAlarm(code);
  await ann.do({ type: "sync" });
  expect([ben.closeCode, tv.closeCode]).toEqual([null, null]);

  ann.socket.send("ping");
  await ann.until(() => ann.messages.some(({ type }) => type === "pong"));
  await ageSockets(code, 76_000, () => true);
  await fireAlarm(code);
  expect([await closeCodeOf(ben), await closeCodeOf(tv), ann.closeCode]).toEqual([4005, 4005, null]);
  expect((await storedRoom(code)).members.map(({ presence }) => presence.kind)).toEqual(["connected", "dropped"]);
});

test("only a client that asked for them gets `done` and `probe`, also after the room has slept", async () => {
  const ben = await host();
  const { code } = ben.room;
  const ann = await connect(code);
  ann.send({ type: "join", token: newToken(), name: "Ann", features: ["probe", "done", "yet-to-come"] });
  await ben.until(() => ben.room.members.length === 2);
  const optional = ({ messages }) => messages.filter(({ type }) => type === "probe" || type === "done");
  await ben.do({ type: "make-host", member: ben.room.members[1].id });
  await ageSockets(code, 12_000, () => true);
  await ben.do({ type: "sync" });
  await ann.until(() => optional(ann).length > 0);
  await ann.ask({ type: "heartbeat" });
  ann.messages = ann.messages.filter(({ ref }) => ref === undefined);
  await evict(code);
  ann.send({ type: "start", ref: 70 });
  await ann.until(() => optional(ann).length > 1);

  expect([optional(ann), optional(ben)]).toEqual([[{ type: "probe" }, { type: "done", ref: 70 }], []]);
  expect(ann.messages.at(-2)).toEqual({ type: "update", now: expect.any(Number), room: ann.room });
  expect(ann.room.phase).toBe("table");
});

test("the room wakes to look for silence only while others are waiting on that person", async () => {
  const ann = await host();
  const { code } = ann.room;
  await watch(code);
  expect(await alarmOf(code)).toBe((await storedRoom(code)).lastActivity + 24 * 3_600_000 + 600_000);
  await join(code, "Ben", newToken());
  expect(await alarmOf(code)).toBeLessThanOrEqual(Date.now() + 75_000);
});
