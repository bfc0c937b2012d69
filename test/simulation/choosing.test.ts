// What the host is about to deal, in the live room on the simulator's clock.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const HARD = { options: { level: "hard" }, mode: "race" };

function table() {
  const server = new Server("match-maker", "secret-token-of-Ann", seeded(1));
  const features = ["choosing"];
  const join = (name) => server.connect({ type: "join", token: `secret-token-of-${name}`, name, features }).socket;
  const watch = () => server.connect({ type: "watch", features }).socket;
  const [host, ben, tv] = [join("Ann"), join("Ben"), watch()];
  server.receive(host, { type: "start" });
  const choose = (deal, socket = host) => server.receive(socket, { type: "choosing", deal })?.reason;
  return { server, host, ben, tv, join, watch, choose };
}

test("a choice writes no row, and reaches those who ask for it, even if they come after the room has slept", () => {
  const { server, ben, tv, join, watch, choose } = table();
  const [plain, rows] = [server.connect({ type: "watch", features: [] }).socket, server.rowsWritten];
  choose(HARD);
  expect(server.rowsWritten).toBe(rows);
  server.hibernate();
  expect([ben, tv, join("Cy"), watch(), plain].map(({ choices }) => choices)).toEqual([
    [HARD],
    [HARD],
    [HARD],
    [HARD],
    [],
  ]);
});

test("a choice is over once it is taken back, or dealt, or the table is left", () => {
  for (const end of [{ type: "choosing", deal: null }, { type: "deal", ...HARD }, { type: "to-lobby" }]) {
    const { server, host, watch, choose } = table();
    choose(HARD);
    server.receive(host, end);
    if (end.type !== "choosing") expect(choose(HARD)).toBeUndefined();
    expect(watch().choices).toEqual([]);
  }
});

test("only a host chooses, only what could be dealt, and at a pace", () => {
  const { server, ben, tv, choose } = table();
  const reasons = [choose(HARD, ben), choose(null, ben), choose({ options: { level: "any text" } })];
  expect([reasons, tv.choices]).toEqual([["not-host", undefined, "bad-message"], []]);
  for (let count = 0; count < 20; count++) choose(HARD);
  expect(tv.choices).toHaveLength(8);
  server.waitUntil(server.now + 250);
  expect([choose(HARD), choose(HARD)]).toEqual([undefined, "too-fast"]);
});
