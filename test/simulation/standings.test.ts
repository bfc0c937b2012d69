// How a race's progress reaches everyone, on the simulator's clock.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { findBoard } from "../../src/room/boards/boards.ts";
import { Server } from "./server.ts";

/** Each racer matches a pair in turn, `gap` ms after the last did. */
function race(count, pairs, gap) {
  const tokens = Array.from({ length: count }, (_, racer) => `secret-token-${1000 + racer}`);
  const server = new Server("match-maker", tokens[0], seeded(1));
  const racers = tokens.map((token, racer) => server.connect({ type: "join", token, name: `P${racer}` }).socket);
  const [host] = racers;
  server.receive(host, { type: "start" });
  server.receive(host, { type: "deal", options: { level: "hard" }, mode: "race" });
  server.now += 3000;
  server.ring();

  const [{ send }, { now, rowsWritten }] = [host, server];
  const counts = { bytes: 0, heldBack: 0 };
  host.send = (text) => {
    counts.bytes += text.length;
    send(text);
  };
  for (let pair = 0; pair < pairs; pair++) {
    for (const racer of racers) {
      const { state, turn } = findBoard(server.room, racer.you);
      const first = state.cards.findIndex((_, card) => !state.gone.includes(card));
      server.waitUntil(server.now + gap);
      for (const card of [first, state.cards.lastIndexOf(state.cards[first])]) {
        expect(server.receive(racer, { type: "move", turn, move: { card } })).toBeUndefined();
      }
      if (server.tickAt < Infinity) counts.heldBack++;
    }
  }
  const progress = () => new Set(JSON.parse(host.picture.game).progress);
  return { server, progress, ...counts, seconds: (server.now - now) / 1000, rows: server.rowsWritten - rowsWritten };
}

test("in a small race, each pair is told to everyone at once", () => {
  const { heldBack, progress } = race(4, 10, 200);
  expect([heldBack, progress()]).toEqual([0, new Set([10])]);
});

test("with a hundred who each find a pair every second, a phone gets under 5 KB a second, and the last change", () => {
  const { server, progress, bytes, seconds, rows } = race(100, 5, 10);
  expect(bytes / seconds).toBeLessThan(5000);
  expect([rows, progress()]).toEqual([1000, new Set([5, 4])]);
  expect(server.tickAt - server.now).toBeLessThan(500);
  server.waitUntil(server.tickAt);
  expect(progress()).toEqual(new Set([5]));
});
