// Connections that die without a word, against the live room on the simulator's clock.
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const SECOND = 1000;
const [ANN, BEN] = ["secret-token-1000", "secret-token-1001"];
const HEARTBEAT = { type: "heartbeat", steady: true };
const isProbed = ({ answers }) => answers.some(({ type }) => type === "probe");

/** A game in which it is Ben's turn. */
function bensTurn(options, features) {
  const server = new Server("match-maker", ANN, seeded(1));
  const ann = server.connect({ type: "join", token: ANN, name: "Ann" }).socket;
  const ben = server.connect({ type: "join", token: BEN, name: "Ben", features }).socket;
  const game = () => JSON.parse(ann.picture.game);
  while (game()?.active !== ben.you) {
    for (const type of ["to-lobby", "start", "deal"]) server.receive(ann, { type, options });
  }
  server.takeTraffic();
  const dealtAt = server.now;
  const events = [];

  /** Ben pings `every` so often until he is `goneAt`. Ann's page sends a heartbeat every 4 s. */
  function play(seconds, { every, offset = 0, goneAt = Infinity, beats = true }) {
    const isThere = () => server.now - dealtAt <= goneAt;
    ben.pingedAt = (now) => dealtAt + offset + Math.floor((Math.min(now - dealtAt, goneAt) - offset) / every) * every;
    while (server.now < dealtAt + seconds * SECOND && game().status !== "waiting") {
      server.now += 250;
      if (server.now % (3 * SECOND) === 0) server.hibernate();
      if (server.now >= server.wakesAt) server.ring();
      if (beats && server.now % (4 * SECOND) === 0) server.receive(ann, HEARTBEAT);
      if (isThere() && isProbed(ben)) server.receive(ben, { type: "sync" });
      events.push(...server.takeTraffic().events);
    }
    return { lasted: server.now - dealtAt, status: game().status, events };
  }
  return { server, ben, play };
}

describe("a phone that vanishes in its turn", () => {
  const moments = [0, 1, 4, 9, 10, 11, 14.75].flatMap((gone) =>
    [0, 1, 4.75, 5, 9.75].map((ping) => ({ every: 10 * SECOND, offset: ping * SECOND, goneAt: gone * SECOND })),
  );

  test.each([[{ level: "easy", clock: "off" }], [{ level: "easy" }], [{ level: "hard" }]])(
    "is called within 25 seconds, and the clock flips at most one card, in %j",
    (options) => {
      for (const phone of moments) {
        const { ben, play } = bensTurn(options);
        const { lasted, status, events } = play(120, phone);
        expect([status, ben.closeCode]).toEqual(["waiting", 4005]);
        expect(lasted - phone.goneAt, JSON.stringify(phone)).toBeLessThanOrEqual(25 * SECOND);
        expect(events.length, JSON.stringify(phone)).toBeLessThanOrEqual(1);
      }
    },
  );

  test("has at most one card flipped for it even if no page sends heartbeats", () => {
    for (const phone of moments) {
      const { status, events } = bensTurn({ level: "hard" }).play(120, { ...phone, beats: false });
      expect([status, events.length <= 1]).toEqual(["waiting", true]);
    }
  });
});

describe.each([
  ["a tab in the background", ["probe"], 60],
  ["a program that cannot be probed", [], 60],
])("%s", (_, features, seconds) => {
  const every = seconds * SECOND;

  test.each(["off", "normal"])("is never dropped, with the clock %s", (clock) => {
    const { ben, play } = bensTurn({ level: "hard", clock }, features);
    expect(play(600, { every }).lasted).toBe(600 * SECOND);
    expect(ben.closeCode).toBeNull();
    if (features.length === 0) expect(ben.answers).toEqual([]);
  });

  test("costs no more rows for being waited on by a page", () => {
    const [waitedOn, left] = [true, false].map((beats) => {
      const { server, play } = bensTurn({ level: "hard", clock: "off" }, features);
      play(600, { every, beats });
      return server.rowsWritten;
    });
    expect(waitedOn).toBeLessThanOrEqual(left);
  });
});

test.each([
  ["has died", false, "away"],
  ["answers from the background", true, "present"],
])("a quiet phone that %s is known to be so 4 seconds after a newcomer joins", (_, answers, expected) => {
  const server = new Server("match-maker", ANN, seeded(1));
  const ann = server.connect({ type: "join", token: ANN, name: "Ann" }).socket;
  const ben = server.connect({ type: "join", token: BEN, name: "Ben" }).socket;
  const quietSince = server.now;
  [ann.pingedAt, ben.pingedAt] = [(now) => now, () => quietSince];
  server.now += 20 * SECOND;
  const borrowed = server.connect({ type: "join", token: "secret-token-1002", name: "Ben" }).socket;
  expect([isProbed(ann), isProbed(ben)]).toEqual([false, true]);
  if (answers) server.receive(ben, { type: "sync" });

  server.waitUntil(server.now + 4 * SECOND);
  const { present } = JSON.parse(borrowed.picture.room).members.find(({ id }) => id === ben.you);
  expect([present ? "present" : "away", server.tickAt]).toEqual([expected, Infinity]);
});

test("watchers get their places back from their own dead sockets, and no live watcher loses one", () => {
  const server = new Server("match-maker", ANN, seeded(1));
  const blipAt = server.now;
  const watch = (features) => server.connect({ type: "watch", features });
  const [hiddenTab, program, ...dead] = Array.from({ length: 500 }, (_, at) => watch(at === 1 ? [] : ["probe"]).socket);
  for (const socket of server.sockets) socket.pingedAt = () => blipAt;

  server.now += 15 * SECOND;
  expect(watch().refusal.reason).toBe("room-full");
  expect([isProbed(hiddenTab), isProbed(program)]).toEqual([true, false]);
  server.receive(hiddenTab, { type: "sync" });

  server.now += 4 * SECOND;
  expect(dead.map(() => watch().refusal).filter(Boolean)).toEqual([]);
  expect(new Set(dead.map(({ closeCode }) => closeCode))).toEqual(new Set([4005]));
  expect([hiddenTab.closeCode, program.closeCode, watch().refusal.reason]).toEqual([null, null, "room-full"]);
});

test("someone stands in within 20 seconds of the owner's phone vanishing in a game", () => {
  const { server, ben } = bensTurn({ level: "easy", clock: "off" });
  const goneAt = server.now;
  server.sockets[0].pingedAt = () => goneAt;
  for (let beat = 0; beat < 5; beat++) {
    server.waitUntil(server.now + 4 * SECOND);
    server.receive(ben, HEARTBEAT);
  }
  expect(server.receive(ben, { type: "pause", paused: true })).toBeUndefined();
});

describe.each([
  ["pages", ["probe"], true],
  ["programs that answer probes", ["probe"], false],
])("among %s, 90 seconds", (_, features, beats) => {
  const OUTAGES = {
    "of a silent router": (server, end) => server.waitUntil(end),
    // Pings that were waiting in the network arrive as it wakes, before the room does anything.
    "of a sleeping laptop"(server, end) {
      server.now = end;
      for (const socket of server.sockets) socket.pingedAt = (now) => now;
      server.ring();
    },
  };

  function afterOutage(outage, deal) {
    const server = new Server("match-maker", ANN, seeded(1));
    const joinAll = () =>
      [ANN, BEN].map((token) => server.connect({ type: "join", token, name: "Sam", features }).socket);
    const people = joinAll();
    if (deal.mode) server.receive(people[0], { type: "add-bot", level: "hard" });
    for (const type of ["start", "deal"]) server.receive(people[0], { type, ...deal });
    server.waitUntil(server.now + 5 * SECOND);
    for (const socket of people) server.receive(socket, beats ? HEARTBEAT : { type: "sync" });
    const [since, before] = [server.now, JSON.parse(people[0].picture.game)];
    for (const socket of people) socket.pingedAt = () => since;
    OUTAGES[outage](server, since + 90 * SECOND);
    const after = JSON.parse(joinAll()[0].picture.game);
    return { before, after, left: after.deadline - server.now, played: server.now - after.startedAt - after.pausedFor };
  }

  test.each(Object.keys(OUTAGES))("%s play no flip, and leave the clock as it was or fuller", (outage) => {
    const { before, after, left } = afterOutage(outage, { options: { level: "hard" } });
    expect(after).toMatchObject({ status: "playing", active: before.active, up: [], misses: 0 });
    expect(left).toBeGreaterThanOrEqual(10 * SECOND);
  });

  test.each(Object.keys(OUTAGES))("%s give a racing bot two seconds at most", (outage) => {
    const { after, played } = afterOutage(outage, { options: { level: "easy" }, mode: "race" });
    expect([after.status, after.progress[2] <= 1, played <= 4 * SECOND]).toEqual(["playing", true, true]);
  });
});

test.each([
  ["both pages have promised heartbeats", [true, true], 12],
  ["the other player's tab is hidden", [false, true], 12],
  ["both have taken their promise back", [false, false], 0],
])("a silence of twelve seconds, with no socket closed and nothing due, when %s", (_, promises, givenBack) => {
  const { server, ben } = bensTurn({ level: "easy" });
  const deadline = () => JSON.parse(ben.picture.game).deadline;
  const beat = (steady) =>
    server.sockets.map((socket, at) => server.receive(socket, { ...HEARTBEAT, steady: steady[at] }));
  const before = deadline();
  beat([true, true]);
  beat(promises);
  server.now += 12 * SECOND;
  beat(promises);
  expect(deadline()).toBe(before + givenBack * SECOND);
});
