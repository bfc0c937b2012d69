import { expect, test } from "vitest";
import { storeIn } from "../../src/edge/store.ts";
import { GAMES } from "../../src/games/list.ts";
import { seeded } from "../../src/games/random.ts";
import { newToken } from "../support/client.ts";
import { connect, create, evict, host, inRoom, join, request, storedRoom, storedRows } from "./support.ts";

const samples = (files) => Object.entries(files).map(([file, sample]) => [file.split("/").pop(), sample.default]);
const ROOMS = samples(import.meta.glob("./samples/room-*.json", { eager: true }));
const ATTACHMENTS = samples(import.meta.glob("./samples/attachments-*.json", { eager: true }));

/** Version 1 had no table. */
async function roomHolding(stored) {
  const code = await create("match-maker", newToken());
  await inRoom(code, async ({ storage }) => {
    await storage.deleteAll();
    (stored.version === 1 ? storage.kv : storeIn(storage)).put("room", stored);
  });
  await evict(code);
  return code;
}

test.each(ROOMS)("%s opens whole, and its game goes on", async (_, { stored, token, shows }) => {
  // Left as it is, the sample would have expired.
  const code = await roomHolding({ ...stored, room: { ...stored.room, lastActivity: Date.now() } });
  const ann = await join(code, "Ignored", token);
  expect({ you: ann.you, members: ann.room.members, game: ann.game }).toMatchObject(shows);

  const { game, stage } = await storedRoom(code);
  await ann.do({ type: "move", turn: ann.game.turn, move: GAMES[game].randomMove(stage.state, seeded(1)) });
  expect(ann.events[0]).toMatchObject({ member: ann.you, auto: false });

  await evict(code);
  expect(await ann.ask({ type: "sync" })).toBeNull();
  expect((await storedRoom(code)).stage.moves).toBe(stage.moves + 1);
  // This is where the release of version 1 looks, and it must not find the room as it was before the move.
  expect(await inRoom(code, ({ storage }) => storage.kv.get("room").version)).toBeGreaterThan(1);
});

test.each(ATTACHMENTS)("%s still say who is on each socket", async (_, attachments) => {
  const { code } = (await host()).room;
  const answers = [];
  for (const attachment of attachments) {
    const client = await connect(code);
    await inRoom(code, (state) => {
      const [socket] = state.getWebSockets().filter((one) => one.deserializeAttachment().role.kind === "stranger");
      socket.serializeAttachment({ ...attachment, openedAt: Date.now(), heardAt: Date.now() });
    });
    await evict(code);
    answers.push((await client.ask({ type: "sync" }))?.reason ?? client.you);
  }
  expect(answers).toEqual(["m1", null, "not-joined"]);
});

test("what is saved today has the version of the newest samples", async () => {
  const { code } = (await host()).room;
  const attachment = await inRoom(code, (state) => state.getWebSockets()[0].deserializeAttachment());
  const saved = [(await storedRows(code)).room, attachment];
  const newest = [ROOMS.at(-1)[1].stored, ATTACHMENTS.at(-1)[1][0]];
  expect(saved.map(({ version }) => version)).toEqual(newest.map(({ version }) => version));
  // A field that is added or dropped needs a new version, and an upgrade for the old one.
  expect(Object.keys(saved[0].room).sort()).toEqual(Object.keys(newest[0].room).sort());
  expect(Object.keys(saved[1]).sort()).toEqual(Object.keys(newest[1]).sort());
});

test("a room from a later release is an error, and not a code that is free to overwrite", async () => {
  const code = await roomHolding({ version: 999, room: {} });
  const response = await request(`/api/rooms/${code}`);
  expect([response.status, (await response.json()).error.code]).toEqual([500, "server-error"]);
});
