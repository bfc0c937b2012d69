// What a room writes, and when it is woken, counted on the simulator's clock. test/edge/rows has SQLite count.
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { below, seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const [PAGES, PROGRAMS] = [["probe", "done"], []];
const tokenOf = (seat) => `secret-token-${1000 + seat}`;

function party(game, { people = 4, bots = 0, features = PAGES, seed = 1 } = {}) {
  const random = seeded(seed);
  const server = new Server(game, tokenOf(0), random);
  const join = (seat) => server.connect({ type: "join", token: tokenOf(seat), name: `P${seat}`, features }).socket;
  const sockets = Array.from({ length: people }, (_, seat) => join(seat));
  const [host] = sockets;
  for (let bot = 0; bot < bots; bot++) server.receive(host, { type: "add-bot", level: "medium" });
  const view = () => JSON.parse(host.picture.game);
  const active = () => sockets.find(({ you }) => you === view().active);
  const woken = { alarms: 0 };

  /** The room sleeps whenever it can. */
  function waitUntil(time) {
    while (server.wakesAt <= time) {
      server.now = server.wakesAt;
      woken.alarms += Number(server.wakesAt === server.alarmAt);
      server.hibernate();
      server.ring();
    }
    server.now = time;
    server.hibernate();
  }

  function deal(options) {
    for (const type of ["start", "deal"]) expect(server.receive(host, { type, options })).toBeUndefined();
  }

  const move = (made) =>
    expect(server.receive(active(), { type: "move", turn: view().turn, move: made })).toBeUndefined();

  /** People forget as the Medium bot does, and think for between `least` and `most` seconds. */
  function playOut([least, most]) {
    while (!view().result) {
      if (view().status !== "playing") waitUntil(server.wakesAt);
      else {
        waitUntil(server.now + least * SECOND + below((most - least) * SECOND, random));
        move(GAMES[game].botMove(GAMES[game].seen(server.room.stage.state, view().active), "medium", random));
      }
    }
  }

  function miss() {
    const { cards } = server.room.stage.state;
    for (const card of [0, cards.findIndex((picture) => picture !== cards[0])]) move({ card });
    expect(view().status).toBe("showing-miss");
  }

  function rowsFor(happen) {
    const before = server.rowsWritten;
    happen();
    return server.rowsWritten - before;
  }
  return { server, sockets, host, join, view, woken, waitUntil, deal, move, playOut, miss, rowsFor };
}

test("the free plan's 100,000 rows hold 450 games of four on Hard, from making the room to leaving it", () => {
  let rows = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const { server, sockets, deal, playOut } = party("match-maker", { seed });
    deal({ level: "hard" });
    playOut([1, 4]);
    for (const socket of sockets) server.receive(socket, { type: "leave" });
    server.close(sockets);
    rows += server.rowsWritten;
  }
  expect(100_000 / (rows / 20)).toBeGreaterThanOrEqual(450);
});

test.each([
  ["pages", PAGES],
  ["programs", PROGRAMS],
])("among %s, a reaction or a message that changes nothing writes nothing", (_, features) => {
  const { server, host, sockets, rowsFor, waitUntil } = party("match-maker", { features });
  const messages = [
    { type: "react", reaction: "laugh" },
    { type: "sync" },
    { type: "answer" },
    { type: "lock", locked: false },
    { type: "choose-game", game: "match-maker" },
    { type: "sit-out", member: host.you, out: false },
    { type: "set-mark", mark: null },
    { type: "allow-reactions", allowed: true },
    { type: "start-afresh" },
    { type: "rename", name: " P0 " },
    { type: "rename", name: "P1", member: sockets[1].you },
    { type: "claim", member: null },
    { type: "set-deck", deck: null },
    { type: "crown", crowned: false },
    { type: "heartbeat" },
  ];
  for (const message of messages) {
    waitUntil(server.now + 20 * SECOND);
    server.lookUp();
    const rows = rowsFor(() => expect(server.receive(host, message), message.type).toBeUndefined());
    expect(rows, message.type).toBe(0);
  }
});

test("a TV or a second tab that comes and goes writes nothing, and a stranger who stays silent is still closed", () => {
  const { server, join, rowsFor } = party("match-maker");
  expect(rowsFor(() => server.close([join(1), server.connect({ type: "watch" }).socket]))).toBe(0);
  expect(server.tickAt).toBe(Infinity);

  const stranger = server.open();
  server.now += 2 * SECOND;
  server.tick();
  expect([server.tickAt, server.alarmAt]).toEqual([Infinity, server.now + 13 * SECOND]);
  server.now = server.alarmAt;
  server.ring();
  expect(stranger.closeCode).toBe(4006);
});

test.each([
  ["in the lobby", () => {}],
  ["in a game with no clock", ({ deal, miss }) => [deal({ level: "easy", clock: "off" }), miss()]],
  ["at the final count", ({ deal, playOut }) => [deal({ level: "easy" }), playOut([1, 4])]],
])("a party of pages that is idle %s has no alarm until the one that deletes it", (_, reach) => {
  const table = party("match-maker");
  const { server, woken, waitUntil } = table;
  reach(table);
  woken.alarms = 0;
  waitUntil(server.now + 24 * HOUR - 1);
  expect([woken.alarms, server.tickAt]).toEqual([0, Infinity]);
  waitUntil(server.now + 11 * MINUTE);
  expect([woken.alarms, server.room]).toEqual([1, null]);
});

describe("a miss", () => {
  function missed(features) {
    const table = party("match-maker", { features });
    table.deal({ level: "hard" });
    table.miss();
    return { ...table, endsAt: table.server.now + 1500, missed: table.view() };
  }

  test("turns back for one row, with no new alarm, and is the same after a sleep", () => {
    const { server, host, view, waitUntil, rowsFor, endsAt } = missed(PROGRAMS);
    expect(rowsFor(() => waitUntil(endsAt))).toBe(1);
    const seen = view();
    expect(seen).toMatchObject({ status: "playing", up: [], deadline: endsAt + 15 * SECOND });
    waitUntil(endsAt + 12 * SECOND);
    expect(rowsFor(() => server.receive(host, { type: "sync" }))).toBe(0);
    expect(view()).toEqual(seen);
  });

  test("that was seen to turn back has done so after a restart too", () => {
    const { server, join, view, waitUntil, endsAt } = missed();
    waitUntil(endsAt + SECOND);
    const seen = view();
    server.restart();
    expect(JSON.parse(join(0).picture.game)).toEqual({
      ...seen,
      deadline: server.now + 15 * SECOND,
      pausedFor: SECOND,
    });
  });

  test("whose timer is late costs the next player no time", () => {
    const { server, view, endsAt } = missed();
    server.now = endsAt + 5 * SECOND;
    server.tick();
    expect(view()).toMatchObject({ status: "playing", deadline: server.now + 15 * SECOND });
  });
});
