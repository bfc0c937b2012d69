// What a room writes, and when it is woken, counted on the simulator's clock. test/edge/rows has SQLite count.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { below, seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const [CURRENT, OLDER] = [["probe", "done"], []];
const tokenOf = (seat) => `secret-token-${1000 + seat}`;

function party(game, { people = 4, bots = 0, features = CURRENT, seed = 1 } = {}) {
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
    let [made, rowsInBotsTurns] = [0, 0];
    while (!view().result) {
      if (view().active && !active()) rowsInBotsTurns += rowsFor(() => waitUntil(server.wakesAt));
      else if (view().status !== "playing") waitUntil(server.wakesAt);
      else {
        waitUntil(server.now + least * SECOND + below((most - least) * SECOND, random));
        move(GAMES[game].botMove(GAMES[game].seen(server.room.stage.state, view().active), "medium", random));
        made++;
      }
    }
    return { people: made, bots: server.room.stage.moves - made, rowsInBotsTurns };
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

const WAYS = [
  ["match-maker", { level: "hard" }, [1, 4]],
  ["match-maker", { level: "hard", clock: "off" }, [1, 4]],
  ["matchstix", { version: "standard" }, [3, 12]],
  ["matchstix", { version: "standard", clock: 30 }, [3, 12]],
];

describe.each(WAYS)("%s with %j", (game, options, pace) => {
  function played(company) {
    const table = party(game, company);
    table.deal(options);
    const before = table.server.rowsWritten;
    return { ...table.playOut(pace), rows: table.server.rowsWritten - before };
  }

  test.each([
    ["current", CURRENT],
    ["older", OLDER],
  ])("costs at most 1.4 rows for a person's move, on %s pages", (_, features) => {
    const { rows, people } = played({ features });
    expect(people).toBeGreaterThan(20);
    expect(rows / people).toBeLessThanOrEqual(1.4);
  });

  test.each([
    [2, 2],
    [1, 2],
    [1, 1],
  ])("and at most 2.2 more for each move of a bot, with %i people and %i bots", (seated, added) => {
    const { rows, people, rowsInBotsTurns, bots } = played({ people: seated, bots: added });
    expect(bots).toBeGreaterThan(10);
    expect(rowsInBotsTurns / bots).toBeLessThanOrEqual(2.2);
    expect(rows).toBeLessThanOrEqual(1.4 * people + 2.2 * bots);
  });
});

test("the free plan's 100,000 rows hold 600 games of four on Hard, from making the room to leaving it", () => {
  let rows = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const { server, sockets, deal, playOut } = party("match-maker", { seed });
    deal({ level: "hard" });
    playOut([1, 4]);
    for (const socket of sockets) server.receive(socket, { type: "leave" });
    server.close(sockets);
    rows += server.rowsWritten;
  }
  expect(100_000 / (rows / 20)).toBeGreaterThanOrEqual(600);
});

test.each([
  ["current", CURRENT],
  ["older", OLDER],
])("on %s pages, a reaction or a message that changes nothing writes nothing", (_, features) => {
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
  ];
  for (const message of messages) {
    waitUntil(server.now + 20 * SECOND);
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
])("a party of current pages that is idle %s has no alarm until the one that deletes it", (_, reach) => {
  const table = party("match-maker");
  const { server, woken, waitUntil } = table;
  reach(table);
  woken.alarms = 0;
  waitUntil(server.now + 24 * HOUR - 1);
  expect([woken.alarms, server.tickAt]).toEqual([0, Infinity]);
  waitUntil(server.now + 11 * MINUTE);
  expect([woken.alarms, server.room]).toEqual([1, undefined]);
});

test("a host whose phone vanishes is replaced on the nudges of the pages that wait", () => {
  const { server, sockets, host, waitUntil } = party("match-maker");
  const goneAt = server.now;
  host.pingedAt = () => goneAt;
  for (let minute = 0; minute < 2; minute++) {
    waitUntil(server.now + MINUTE);
    server.receive(sockets[1], { type: "sync" });
  }
  expect(server.room.host).toBe(sockets[1].you);
});

describe("a miss", () => {
  function missed(features) {
    const table = party("match-maker", { features });
    table.deal({ level: "hard" });
    table.miss();
    return { ...table, endsAt: table.server.now + 1500, missed: table.view() };
  }

  test("turns back unasked and unsaved for older pages too, and is the same after a sleep", () => {
    const { server, host, view, waitUntil, rowsFor, endsAt } = missed(OLDER);
    expect(rowsFor(() => waitUntil(endsAt))).toBe(0);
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
    expect(JSON.parse(join(0).picture.game)).toEqual({ ...seen, deadline: server.now + 15 * SECOND });
  });

  test("whose timer is late costs the next player no time", () => {
    const { server, view, endsAt } = missed();
    server.now = endsAt + 5 * SECOND;
    server.tick();
    expect(view()).toMatchObject({ status: "playing", deadline: server.now + 15 * SECOND });
    expect(server.isUnsaved).toBe(false);
  });

  test("whose timer is lost is ended by the alarm behind it, with a whole clock for the next player", () => {
    const { server, view, missed: shown } = missed(OLDER);
    server.loseTimer();
    server.tickAt = Infinity;
    server.now = server.alarmAt;
    server.ring();
    expect(view()).toMatchObject({ up: [], turn: shown.turn + 1, deadline: server.now + 15 * SECOND });
  });
});

describe("a bot's move that hands the turn to a person", () => {
  function awaited() {
    const table = party("matchstix", { people: 1, bots: 1 });
    const { server, view, host } = table;
    table.deal({ version: "standard" });
    const { botMove, seen } = GAMES.matchstix;
    if (view().active !== host.you) table.waitUntil(server.wakesAt);
    table.move(botMove(seen(server.room.stage.state, host.you), "easy", seeded(1)));
    return { ...table, dueAt: server.room.stage.timer.until };
  }

  test("waits on the alarm, writes only the next alarm, and is the same after a sleep", () => {
    const { server, host, view, waitUntil, rowsFor, dueAt } = awaited();
    expect([server.alarmAt, server.tickAt]).toEqual([dueAt, Infinity]);
    expect(rowsFor(() => waitUntil(dueAt))).toBe(1);
    const seen = view();
    expect([seen.active, server.isUnsaved]).toEqual([host.you, true]);
    waitUntil(dueAt + MINUTE);
    expect(rowsFor(() => server.receive(host, { type: "sync" }))).toBe(0);
    expect(view()).toEqual(seen);
  });

  test("is the same after a restart, though the bots of the new release would choose otherwise", () => {
    const { server, join, view, waitUntil, dueAt } = awaited();
    waitUntil(dueAt);
    const seen = view();
    server.restart();
    const botMove = vi.spyOn(GAMES.matchstix, "botMove").mockReturnValue(null);
    onTestFinished(() => botMove.mockRestore());
    expect(JSON.parse(join(0).picture.game)).toEqual(seen);
  });

  test("is not made again for a socket that replaces the one that saw it", () => {
    const { server, host, join, view, waitUntil, dueAt } = awaited();
    waitUntil(dueAt + SECOND);
    const [seen, newer] = [view(), join(0)];
    server.close([host]);
    server.takeTraffic();
    waitUntil(dueAt + MINUTE);
    server.receive(newer, { type: "sync" });
    expect([JSON.parse(newer.picture.game), server.takeTraffic().events]).toEqual([seen, []]);
  });

  test("keeps nobody from joining if it throws", () => {
    const { join } = awaited();
    const move = vi.spyOn(GAMES.matchstix, "move").mockReturnValue({ illegal: "stick-apart" });
    onTestFinished(() => move.mockRestore());
    expect(join(1).you).toBe("m3");
  });

  test("is saved if its alarm is late", () => {
    const { server, host, view, dueAt } = awaited();
    server.now = dueAt + 5 * SECOND;
    server.ring();
    expect([view().active, server.isUnsaved]).toEqual([host.you, false]);
  });
});
