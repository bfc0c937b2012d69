// Connections that die without a word, against the live room on the simulator's clock.
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const SECOND = 1000;
const [ANN, BEN] = ["secret-token-1000", "secret-token-1001"];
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

  /** Ben pings `every` so often until he is `goneAt`. Ann's page nudges the room 5 s after each update. */
  function play(seconds, { every, offset = 0, goneAt = Infinity, nudges = true }) {
    const isThere = () => server.now - dealtAt <= goneAt;
    ben.pingedAt = (now) => dealtAt + offset + Math.floor((Math.min(now - dealtAt, goneAt) - offset) / every) * every;
    for (let toldAt = dealtAt; server.now < dealtAt + seconds * SECOND && game().status !== "waiting"; ) {
      server.now += 250;
      if (server.now % (3 * SECOND) === 0) server.hibernate();
      if (server.now >= server.alarmAt) server.ring();
      else if (nudges && server.now >= toldAt + 5 * SECOND) server.receive(ann, { type: "sync" });
      if (isThere() && isProbed(ben)) server.receive(ben, { type: "sync" });
      const traffic = server.takeTraffic();
      if ([...traffic.sent.values()].some(({ viewers }) => viewers.has(ann.you))) toldAt = server.now;
      events.push(...traffic.events);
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

  test("has only one card flipped for it even if no page nudges the room", () => {
    for (const phone of moments) {
      const { status, events } = bensTurn({ level: "hard" }).play(120, { ...phone, nudges: false });
      expect([status, events.length]).toEqual(["waiting", 1]);
    }
  });
});

describe.each([
  ["a tab in the background", ["probe"], 60],
  ["a program that cannot be probed", [], 60],
  ["a page that cannot be probed", [], 10],
])("%s", (_, features, seconds) => {
  const every = seconds * SECOND;

  test.each(["off", "normal"])("is never dropped, with the clock %s", (clock) => {
    const { ben, play } = bensTurn({ level: "hard", clock }, features);
    expect(play(600, { every }).lasted).toBe(600 * SECOND);
    expect(ben.closeCode).toBeNull();
    if (features.length === 0) expect(ben.answers).toEqual([]);
  });

  test("costs no more rows for being waited on by a page", () => {
    const [nudged, left] = [true, false].map((nudges) => {
      const { server, play } = bensTurn({ level: "hard", clock: "off" }, features);
      play(600, { every, nudges });
      return server.rowsWritten;
    });
    expect(nudged).toBeLessThanOrEqual(left);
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
  expect([isProbed(ann), isProbed(ben), server.tickAt - server.now]).toEqual([false, true, 4 * SECOND]);
  if (answers) server.receive(ben, { type: "sync" });

  server.now = server.tickAt;
  server.tick();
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
