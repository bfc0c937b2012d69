// Each sample is raw storage that a release wrote itself, with what its clients were last shown.
import { afterEach, expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { seeded } from "../../src/games/random.ts";
import { newToken } from "../support/client.ts";
import { create, evict, inRoom, join, request, storedRoom, storedRows } from "./support.ts";

const samples = (files) => Object.entries(files).map(([file, sample]) => [file.split("/").pop(), sample.default]);
const ROOMS = samples(import.meta.glob("./samples/room-*.json", { eager: true }));
const STORAGE = samples(import.meta.glob("./samples/storage-*.json", { eager: true }));

afterEach(() => vi.restoreAllMocks());

/** Writes with the runtime's own calls. Going through our store would hide a fault that it has on both sides. */
async function roomHolding({ kv, tables = [], alarm }) {
  const code = await create("match-maker", newToken());
  await inRoom(code, async ({ storage }) => {
    await storage.deleteAll();
    for (const [key, row] of Object.entries(kv)) storage.kv.put(key, row);
    for (const { name, sql, rows } of tables) {
      storage.sql.exec(sql);
      for (const row of rows) storage.sql.exec(`INSERT INTO ${name} VALUES (${row.map(() => "?")})`, ...row);
    }
    if (alarm) await storage.setAlarm(alarm);
  });
  await evict(code);
  return code;
}

/** A restart starts every wait afresh, a finished game shows who is present today, and a face-down race blames no word. */
const lasting = (shown) =>
  JSON.parse(
    JSON.stringify(shown, (key, value) =>
      ["deadline", "callableAt", "present", "forgotten"].includes(key) ? undefined : value,
    ),
  );

/** Someone who was removed has since lost their name and their place in the last game. */
function withoutTheRemoved(shows, removed) {
  if (!removed) return shows;
  const renamed = JSON.parse(JSON.stringify(shows).replaceAll(`"${removed.name}"`, '"—"'));
  const { result } = renamed.lastGame.view;
  result.places = result.places.filter(({ member }) => member !== removed.id);
  return renamed;
}

async function everyoneIn(code, shows) {
  const clients = [];
  for (const token of Object.keys(shows)) clients.push(await join(code, "Ignored", token));
  for (const client of clients) await client.do({ type: "sync", lastGame: true });
  return clients;
}

test.each(STORAGE)("%s shows everyone what they last saw, however often it is opened", async (_, sample) => {
  // The samples were written on a clock set to the year 2100, so their alarms do not ring by themselves.
  vi.spyOn(Date, "now").mockReturnValue(sample.now);
  const code = await roomHolding(sample);
  const removed = JSON.parse(sample.tables[0].rows[0][0]).room.members.find(
    ({ presence }) => presence?.kind === "removed",
  );
  for (let opening = 0; opening < 2; opening++) {
    for (const { token, you, room, game, board, messages } of await everyoneIn(code, sample.shows)) {
      const lastGame = messages.findLast(({ type }) => type === "last-game");
      expect(room.owner).toBe(sample.shows[token].room.host);
      expect({ you, room, game, board, lastGame }).toMatchObject(
        withoutTheRemoved(lasting(sample.shows[token]), removed),
      );
    }
    await evict(code);
  }
  const tables = await inRoom(code, ({ storage }) => storage.sql.exec("SELECT name FROM sqlite_schema").toArray());
  expect(tables).not.toContainEqual({ name: "room" });
});

test("a stored deck is still dealt from", async () => {
  const sample = Object.fromEntries(STORAGE)["storage-v2-deck.json"];
  vi.spyOn(Date, "now").mockReturnValue(sample.now);
  const code = await roomHolding(sample);
  const [ann] = await everyoneIn(code, sample.shows);
  for (const type of ["to-lobby", "start", "deal"]) await ann.do({ type, options: { level: "easy" } });
  const dealt = Object.values((await storedRoom(code)).stage.state.deck.pairs);
  expect(dealt.sort()).toEqual(sample.kv.deck.deck.pairs.toSorted());
});

test.each(ROOMS)("%s opens whole, and its game goes on", async (_, { stored, token, shows }) => {
  // Left as it is, the sample would have expired.
  const code = await roomHolding({ kv: { room: { ...stored, room: { ...stored.room, lastActivity: Date.now() } } } });
  const ann = await join(code, "Ignored", token);
  expect({ you: ann.you, members: ann.room.members, game: ann.game }).toMatchObject(shows);

  const { game, stage } = await storedRoom(code);
  await ann.do({ type: "move", turn: ann.game.turn, move: GAMES[game].randomMove(stage.state, seeded(1)) });
  expect(ann.events[0]).toMatchObject({ member: ann.you, auto: false });

  await evict(code);
  expect(await ann.ask({ type: "sync" })).toBeNull();
  expect((await storedRoom(code)).stage.moves).toBe(stage.moves + 1);
  // After a rollback, an earlier release must refuse the room rather than misread it.
  expect((await storedRows(code)).room.version).toBeGreaterThan(2);
});

test("a room from a later release is an error, and not a code that is free to overwrite", async () => {
  const code = await roomHolding({ kv: { room: { version: 999, room: {} } } });
  const response = await request(`/api/rooms/${code}`);
  expect([response.status, (await response.json()).error.code]).toEqual([500, "server-error"]);
});
