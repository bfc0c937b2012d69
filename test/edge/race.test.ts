import { expect, test } from "vitest";
import { newToken } from "../support/client.ts";
import sample from "./samples/race-v2.json";
import { alarmOf, create, editRoom, evict, host, inRoom, join, storedRows, watch } from "./support.ts";

const RACE = { type: "deal", options: { level: "easy" }, mode: "race" };

const flip = (racer, card) => racer.do({ type: "move", turn: racer.board.turn, move: { card } });

/** Deals a race, and takes the count of three off it. */
async function startRace(ann) {
  const { code } = ann.room;
  await ann.do({ type: "start" });
  await ann.do(RACE);
  await editRoom(code, ({ stage }) => (stage.startedAt -= 3000));
  await ann.do({ type: "sync" });
}

test("a flip writes its own board's row and no other, a miss moves no alarm, and its rows outlast the table", async () => {
  const ann = await host();
  const { code } = ann.room;
  const [ben, tv] = [await join(code, "Ben"), await watch(code)];
  await startRace(ann);
  const [before, alarm] = [await storedRows(code), await alarmOf(code)];
  const { cards } = before["board:1:m2"].state;
  await ben.until(() => ben.board.status === "playing");
  const left = [...cards.keys()].filter((card) => cards[card] !== cards[0]);
  const miss = [left[0], left.find((card) => cards[card] !== cards[left[0]])];
  for (const card of [0, cards.lastIndexOf(cards[0]), ...miss]) await flip(ben, card);

  const after = await storedRows(code);
  expect(Object.keys(after).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]))).toEqual([
    "board:1:m2",
  ]);
  expect([ben.board.misses, await alarmOf(code)]).toEqual([1, alarm]);
  await Promise.all([ann, tv].map((other) => other.until(() => String(other.game.progress) === "0,1")));
  expect([ann.events, ann.board.gone, tv.events, tv.board]).toEqual([[], [], [], undefined]);

  await ann.do({ type: "end-race" });
  await ann.do({ type: "to-lobby" });
  expect(Object.keys(await storedRows(code)).sort()).toEqual(["board:1:m1", "board:1:m2", "last-game", "room"]);
  await ben.do({ type: "sync", lastGame: true });
  const { view, record } = ben.messages.findLast(({ type }) => type === "last-game");
  expect([view.result.places[0].member, record.players[0].id, record.record.log.length]).toEqual([ben.you, ben.you, 4]);
});

test("a race that version 2 stored in its closing clock opens whole, and goes on", async () => {
  const code = await create("match-maker", newToken());
  const { rows, token, shows } = sample;
  // Left as it is, the sample would have expired.
  const shift = Date.now() - rows.room.room.lastActivity - 60_000;
  const moved = (key, value) => (["lastActivity", "savedAt", "startedAt"].includes(key) ? value + shift : value);
  await inRoom(code, ({ storage }) => {
    for (const [key, row] of Object.entries(JSON.parse(JSON.stringify(rows), moved))) storage.kv.put(key, row);
  });
  await evict(code);
  const ben = await join(code, "Ignored", token);
  expect({ game: ben.game, board: ben.board }).toMatchObject(shows);
  await flip(
    ben,
    [...Array(20).keys()].find((card) => !ben.board.gone.includes(card) && card !== ben.board.up[0].card),
  );
  expect(ben.events).toHaveLength(1);
});
