import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import {
  alarmOf,
  connect,
  editRoom,
  evict,
  fireAlarm,
  flip,
  gameOfTwo,
  host,
  inRoom,
  join,
  request,
  storedRoom,
  watch,
} from "./support.ts";

const runOutTheTimer = (room) => {
  room.stage.timer.until = Date.now() - 1;
};

/** Brings the end of one of these timers forward, and the runtime's own alarm with it. */
async function hurry(code, kinds) {
  await editRoom(code, (room) => kinds.includes(room.stage.timer.kind) && runOutTheTimer(room));
  await inRoom(code, ({ storage }) => storage.setAlarm(Date.now()));
}

test("a whole game with a bot is played on real alarms, with the room evicted between every two steps", async () => {
  const ann = await host();
  const { code } = ann.room;
  const tv = await watch(code);
  for (const message of [
    { type: "add-bot", level: "hard" },
    { type: "start" },
    { type: "deal", options: { level: "easy" } },
  ]) {
    await evict(code);
    await ann.do(message);
  }
  const { cards } = (await storedRoom(code)).stage.state;
  while (ann.game.status !== "over") {
    const { game } = ann;
    // An alarm may wake the room, or a sleep begin, at any moment. Reading the room makes sure there is one to evict.
    await storedRoom(code);
    await evict(code);
    if (game.status === "playing" && game.active === ann.you) {
      const left = [...cards.keys()].filter((card) => !game.gone.includes(card) && card !== game.up[0]?.card);
      // She misses on purpose until the bot has had a turn.
      const wantsMatch = ann.events.some(({ member }) => member !== ann.you);
      expect(
        await flip(ann, left.find((card) => (cards[card] === game.up[0]?.picture) === wantsMatch) ?? left[0]),
      ).toBeNull();
    } else await hurry(code, [game.status === "showing-miss" ? "interval" : "bot-pause"]);
    await ann.until(() => ann.game !== game);
  }
  await tv.until(() => tv.room.phase === "over");
  expect(tv.events).toEqual(ann.events);
  expect(new Set(ann.events.map(({ member }) => member)).size).toBe(2);
  expect(ann.events.filter(({ card, picture, auto }) => cards[card] !== picture || auto)).toEqual([]);
  expect(tv.game.result.places.reduce((pairs, { score }) => pairs + score, 0)).toBe(10);
});

describe("alarms", () => {
  test("the flip clock is the room's alarm, and when it runs out a card is flipped", async () => {
    const { code, ann, active } = await gameOfTwo({ level: "medium" });
    expect(await alarmOf(code)).toBe(ann.game.deadline);
    await hurry(code, ["clock"]);
    await ann.until(() => ann.events.length > 0);
    expect(ann.events).toEqual([expect.objectContaining({ member: active.you, auto: true })]);
  });

  test("an early or repeated one changes nothing, and the next is still set", async () => {
    const { code, ann } = await gameOfTwo({ level: "easy" });
    const before = await storedRoom(code);
    for (let count = 0; count < 3; count++) expect(await fireAlarm(code)).toBe(true);
    expect(await storedRoom(code)).toEqual(before);
    expect(await alarmOf(code)).toBe(ann.game.deadline);
  });

  test("a flip that puts the clock back leaves the alarm, which sets the next when it comes", async () => {
    const { code, active } = await gameOfTwo({ level: "easy", clock: "double" });
    const firstDeadline = active.game.deadline;
    await vi.waitUntil(() => Date.now() > active.game.startedAt);
    await flip(active, 0);
    expect(active.game.deadline).toBeGreaterThan(firstDeadline);
    expect(await alarmOf(code)).toBe(firstDeadline);
    await fireAlarm(code);
    expect(await alarmOf(code)).toBe(active.game.deadline);
  });

  test("a clock that stops leaves no alarm behind to wake an idle room", async () => {
    const { code, ann } = await gameOfTwo({ level: "easy" });
    const { deadline } = ann.game;
    await ann.do({ type: "to-lobby" });
    expect(await alarmOf(code)).toBeGreaterThan(deadline);
  });

  test("when one is late, a sync does its work", async () => {
    const { code, tv } = await gameOfTwo({ level: "easy" });
    await editRoom(code, runOutTheTimer);
    await tv.do({ type: "sync" });
    await fireAlarm(code);
    await tv.do({ type: "sync" });
    expect(tv.events).toEqual([expect.objectContaining({ auto: true })]);
  });
});

test("a room that wakes to find its sockets gone keeps the board, and gives back the time", async () => {
  const { code, active } = await gameOfTwo({ level: "easy" });
  await flip(active, 7);
  await editRoom(code, runOutTheTimer);
  await inRoom(code, (state) => state.getWebSockets().map((socket) => socket.serializeAttachment(null)));
  await evict(code, { webSockets: "close" });

  const back = await join(code, "Ignored", active.token);
  expect(back.you).toBe(active.you);
  expect(back.game).toEqual({ ...active.game, deadline: expect.any(Number), pausedFor: expect.any(Number) });
  expect(back.game.deadline).toBeGreaterThan(Date.now());
  expect(back.room.members.map(({ present }) => present)).toEqual([true, true]);
});

test("a room is deleted 24 hours after its last activity, and not before", async () => {
  const ann = await host();
  const { code } = ann.room;
  await editRoom(code, (room) => (room.lastActivity -= 23.9 * 3_600_000));
  await fireAlarm(code);
  expect((await request(`/api/rooms/${code}`)).status).toBe(200);

  await editRoom(code, (room) => (room.lastActivity -= 0.1 * 3_600_000));
  await fireAlarm(code);
  expect(await ann.until(() => ann.closeCode)).toBe(4004);
  expect((await request(`/api/rooms/${code}`)).status).toBe(404);
  expect([await storedRoom(code), await alarmOf(code)]).toEqual([undefined, null]);
  const tables = await inRoom(code, ({ storage }) => storage.sql.exec("SELECT name FROM sqlite_schema").toArray());
  expect(tables).not.toContainEqual({ name: "room" });

  expect(await env.ROOMS.getByName(code).create(code, { game: "matchstix", token: ann.token })).toBe(true);
  expect((await storedRoom(code)).game).toBe("matchstix");
});

test.each([
  ["a look-up", (code) => request(`/api/rooms/${code}`)],
  ["a new socket", (code) => connect(code)],
  ["a message", (_, ann) => ann.send({ type: "start" })],
])("an expired room whose alarm was lost is deleted by %s", async (_, wake) => {
  const ann = await host();
  const { code } = ann.room;
  await inRoom(code, ({ storage }) => storage.deleteAlarm());
  await editRoom(code, (room) => (room.lastActivity -= 24 * 3_600_000));
  await wake(code, ann);
  expect(await ann.until(() => ann.closeCode)).toBe(4004);
  expect([await storedRoom(code), await alarmOf(code)]).toEqual([undefined, null]);
});

describe("a bug", () => {
  const breakTheGame = (room) => {
    room.stage.state.cards = { length: 20, 0: "red star" };
    room.stage.state.pairs = [];
  };

  test("in a move is logged with the room's code and no token, and leaves the room as it was", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const { code, ann, active } = await gameOfTwo();
    await editRoom(code, breakTheGame);
    const before = await storedRoom(code);
    expect(await flip(active, 0)).toMatchObject({ reason: "server-error" });
    expect(await storedRoom(code)).toEqual(before);
    expect(logged).toHaveBeenCalledWith(expect.objectContaining({ room: code }));
    expect(JSON.stringify(logged.mock.calls)).not.toContain(active.token);

    await ann.do({ type: "to-lobby" });
    expect(ann.room.phase).toBe("lobby");
    logged.mockRestore();
  });

  test("that keeps the room from loading closes the sockets that it had", async () => {
    const ann = await host();
    await inRoom(ann.room.code, ({ storage }) => storage.kv.put("room", { version: 999, room: {} }));
    await evict(ann.room.code);
    ann.send({ type: "sync" });
    expect(await ann.until(() => ann.closeCode, 5000)).toBe(1011);
  });

  test("in a deadline is told of and tried again later, and the host can still start over", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const { code, ann } = await gameOfTwo({ level: "easy" });
    await editRoom(code, (room) => [breakTheGame, runOutTheTimer].map((edit) => edit(room)));
    await fireAlarm(code);
    expect(logged).toHaveBeenCalledWith(expect.objectContaining({ room: code }));
    expect(await alarmOf(code)).not.toBeNull();
    expect(await ann.ask({ type: "sync" })).toMatchObject({ reason: "server-error" });

    for (const message of [{ type: "to-lobby" }, { type: "start" }, { type: "deal", options: { level: "easy" } }]) {
      await ann.do(message);
    }
    expect(ann.game.status).toBe("playing");
    await ann.do({ type: "sync" });
    logged.mockRestore();
  });
});
