// Pointing for a helped player, in the live room on the simulator's clock.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

function table(game = "match-maker", deal = { options: { level: "tiny" } }) {
  const server = new Server(game, "secret-token-of-Ann", seeded(1));
  const [ann, ben] = ["Ann", "Ben"].map(
    (name) => server.connect({ type: "join", token: `secret-token-of-${name}`, name, help: 1 }).socket,
  );
  const tv = server.connect({ type: "watch" }).socket;
  server.receive(ann, { type: "start" });
  server.receive(ann, { type: "deal", ...deal });
  server.waitUntil(server.now + 3000);
  const { turn, active } = JSON.parse(tv.picture.game);
  const [mover, other] = ann.you === active ? [ann, ben] : [ben, ann];
  const point = (socket, piece, late = 0) =>
    server.receive(socket, { type: "point", turn: turn - late, piece })?.reason;
  return { server, ann, mover, other, tv, turn, point };
}

test("a pointed card reaches every screen, and writes no row", () => {
  const { server, mover, other, tv, turn, point } = table();
  const rows = server.rowsWritten;
  server.hibernate();
  point(other, 11);
  const told = [{ type: "pointed", member: other.you, turn, piece: 11 }];
  expect([mover.points, tv.points, server.rowsWritten]).toEqual([told, told, rows]);
});

test("only someone who waits points, at a card that is there, and only for a helped player", () => {
  const { server, mover, other, tv, point } = table();
  const reasons = [point(mover, 0), point(tv, 0), point(other, 0, 1), point(other, 12)];
  expect(reasons).toEqual(["no-such-member", "not-joined", "stale", "bad-message"]);
  server.receive(mover, { type: "set-help", member: mover.you, help: 0 });
  expect([point(other, 0), tv.points]).toEqual(["no-such-member", []]);
});

test("nobody points at what they cannot see: a hidden hand, or another's board", () => {
  const [hidden, open] = [false, true].map((open) => table("matchstix", { options: { version: "standard", open } }));
  const race = table("match-maker", { options: { level: "tiny" }, mode: "race" });
  expect([4, 5].map((piece) => hidden.point(hidden.other, piece))).toEqual([undefined, "bad-message"]);
  expect([9, 10].map((piece) => open.point(open.other, piece))).toEqual([undefined, "bad-message"]);
  expect(race.point(race.other, 0)).toBe("wrong-phase");
});

test("pointing has the pace of reactions, and stops with them", () => {
  const { server, ann, other, tv, point } = table();
  for (let card = 0; card < 12; card++) point(other, card);
  expect(tv.points).toHaveLength(6);
  server.now += 5000;
  server.receive(ann, { type: "allow-reactions", allowed: false });
  expect(point(other, 0)).toBe("reactions-off");
});
