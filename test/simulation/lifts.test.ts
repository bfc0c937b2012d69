// A lifted stick, in the live room on the simulator's clock.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

function table(mode = "turns") {
  const server = new Server("matchstix", "secret-token-of-Ann", seeded(1));
  const people = ["Ann", "Ben"].map(
    (name) => server.connect({ type: "join", token: `secret-token-of-${name}`, name }).socket,
  );
  const tv = server.connect({ type: "watch" }).socket;
  server.receive(people[0], { type: "start" });
  server.receive(people[0], { type: "deal", mode, options: { version: mode === "race" ? "solitary" : "standard" } });
  server.waitUntil(server.now + 3000);
  const { turn, active } = JSON.parse(tv.picture.game);
  const [other, mover] = people[0].you === active ? people.reverse() : people;
  const lift = (socket, piece, late = 0) => server.receive(socket, { type: "lift", turn: turn - late, piece })?.reason;
  return { server, mover, other, tv, turn, lift };
}

test("a lift reaches every screen, and writes no row", () => {
  const { server, mover, other, tv, turn, lift } = table();
  const rows = server.rowsWritten;
  server.hibernate();
  for (const piece of [4, null]) lift(mover, piece);
  const told = [4, null].map((piece) => ({ type: "lifted", turn, piece }));
  expect([other.lifts, tv.lifts, server.rowsWritten]).toEqual([told, told, rows]);
});

test("only the active player lifts, only a stick that is there, and nobody in a race", () => {
  const { mover, other, tv, lift } = table();
  const reasons = [lift(other, 0), lift(tv, 0), lift(mover, 0, 1), lift(mover, 5), lift(mover, -1)];
  expect(reasons).toEqual(["not-your-turn", "not-joined", "stale", "bad-message", "bad-message"]);
  const race = table("race");
  expect([race.lift(race.mover, 0), tv.lifts, race.tv.lifts]).toEqual(["wrong-phase", [], []]);
});

test("lifts are paced", () => {
  const { server, mover, tv, lift } = table();
  for (let count = 0; count < 20; count++) lift(mover, count % 5);
  expect(tv.lifts).toHaveLength(8);
  server.now += 250;
  expect([lift(mover, 0), lift(mover, 1)]).toEqual([undefined, "too-fast"]);
});
