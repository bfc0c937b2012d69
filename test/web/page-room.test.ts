import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runInPage } from "../../web/session/page-room.ts";
import { testTheProtocol } from "../protocol/conversations.ts";
import { Client, newToken } from "../support/client.ts";

const rooms = new Map();
const faults = [];

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true }));
afterEach(() => {
  for (const { running } of rooms.values()) running.stop();
  rooms.clear();
  vi.useRealTimers();
  expect(faults.splice(0)).toEqual([]);
});

function open(rows) {
  const code = `BCDF${"GHJK"[rooms.size]}`;
  const room = {};
  room.running = runInPage(rows, {
    now: () => Date.now(),
    save: (rows, saved) => Object.assign(room, { rows, stored: structuredClone(saved) }),
    log: (error) => faults.push(error),
  });
  rooms.set(code, room);
  return code;
}

function create(game, token) {
  const code = open({});
  rooms.get(code).running.create(code, { game, token });
  return code;
}

/** The tests' client speaks to whatever has a WebSocket's events. */
function connect(code) {
  const socket = new EventTarget();
  const tell = (type, fields) => socket.dispatchEvent(Object.assign(new Event(type), fields));
  const { send, hangUp } = rooms.get(code).running.connect({
    opened() {},
    heard: (data) => tell("message", { data }),
    ended: (closeCode) => tell("close", { code: closeCode }),
  });
  return new Client(Object.assign(socket, { send, close: hangUp }));
}

const storedRoom = (code) => rooms.get(code).stored;

testTheProtocol({ connect, create, storedRoom, ageDrops: (_, by) => vi.advanceTimersByTime(by) });

async function dealtAlone() {
  const token = newToken();
  const code = create("match-maker", token);
  const client = await connect(code).do({ type: "join", token, name: "Ann" });
  await client.do({ type: "start" });
  await client.do({ type: "deal", options: { level: "easy", clock: "off" } });
  return { code, client };
}

test("a move is saved before anyone hears of it", async () => {
  const { code, client } = await dealtAlone();
  client.send({ type: "move", turn: client.game.turn, move: { card: 0 } });
  expect([storedRoom(code).stage.moves, client.game.up]).toEqual([1, []]);
  await client.until(() => client.game.up.length === 1);
});

test("a room in a page outlasts days without a move", async () => {
  const { client } = await dealtAlone();
  vi.advanceTimersByTime(3 * 86_400_000);
  await client.do({ type: "move", turn: client.game.turn, move: { card: 0 } });
  expect([client.closeCode, client.game.up.length]).toEqual([null, 1]);
});

test("a race against a bot runs in a page, is put away and taken out again, and leaves no board behind once it is replaced", async () => {
  const hello = { type: "join", token: newToken(), name: "Ann" };
  const code = create("match-maker", hello.token);
  const ann = await connect(code).do(hello);
  await ann.do({ type: "add-bot", level: "hard" });
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options: { level: "easy" }, mode: "race" });
  vi.advanceTimersByTime(3000);
  await ann.until(() => ann.board.status === "playing");
  await ann.do({ type: "move", turn: ann.board.turn, move: { card: 0 } });
  rooms.get(code).running.stop();

  const later = open(JSON.parse(JSON.stringify(rooms.get(code).rows)));
  const back = await connect(later).do(hello);
  expect(back.board).toMatchObject({ status: "playing", up: ann.board.up });
  for (let seconds = 0; !back.game.result && seconds < 600; seconds += 10) await vi.advanceTimersByTimeAsync(10_000);
  expect(back.game.result.places.map(({ score }) => score)).toEqual([10, 0]);
  await back.do({ type: "deal", options: { level: "tiny" } });
  for (let seconds = 0; !back.game.result && seconds < 3600; seconds += 1) await vi.advanceTimersByTimeAsync(1000);
  expect(Object.keys(rooms.get(later).rows).sort()).toEqual(["last-game", "room"]);
});

async function openSample(name) {
  const { rows, now } = JSON.parse(readFileSync(`test/browser/samples/saved-game-v1-${name}.json`, "utf8")).value;
  vi.setSystemTime(now);
  return connect(open(rows)).do({ type: "join", token: "owner-of-this-device", name: "Player" });
}

test.for(["match-maker", "matchstix"])("the stored sample of %s plays on", async (game) => {
  const client = await openSample(game);
  const { turn } = client.game;
  expect(client.room).toMatchObject({ game, phase: "playing", members: [{ name: "Player" }, { bot: "medium" }] });
  expect(client.game).toMatchObject({ status: "playing", active: client.you });
  vi.advanceTimersByTime(client.game.deadline - Date.now());
  await client.until(() => client.game.turn > turn);
});

// 10624f4 wrote the next two samples in a browser, as its page was closed.
test("a game with a deck that was saved during a miss turns it back, and its bot plays on", async () => {
  const client = await openSample("deck-miss");
  expect(client.game).toMatchObject({ status: "showing-miss", up: [{ card: 0 }, { card: 1 }], deck: {} });
  expect(client.room.deck.title).toBe("Spanish in pictures");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(client.events).toContainEqual(expect.objectContaining({ member: "m2", text: expect.any(String) }));
});

test("a saved race has both boards, and its bot finishes", async () => {
  const client = await openSample("race");
  expect(client.board.misses).toBe(5);
  for (let seconds = 0; !client.game.result && seconds < 900; seconds += 10) await vi.advanceTimersByTimeAsync(10_000);
  expect(client.game.result.places[0]).toMatchObject({ member: "m2", score: 10 });
});
