import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withColours } from "../../src/protocol/colours.ts";
import { applyJoin } from "../../src/room/apply.ts";
import { roomView } from "../../src/room/views.ts";
import { MINUTE, opened, Party } from "../room/party.ts";

const { stored } = JSON.parse(readFileSync("test/edge/samples/room-v1-match-maker.json", "utf8"));
const openedAt = (stage) => opened({ room: { ...stored, room: { ...stored.room, stage } } });

test("a game that version 1 stored in a pause has been paused since its last activity", () => {
  const party = new Party(["Ann"]);
  party.room = openedAt({ ...stored.room.stage, timer: { kind: "paused" } });
  expect(party.game.pausedAt).toBe(stored.room.lastActivity);
  party.now = stored.room.lastActivity + MINUTE;
  expect(party.do("Ann", "lock", { locked: true }).game).toMatchObject({ status: "playing", pausedFor: MINUTE });
});

test("a room that version 1 stored with no game opens as it was", () => {
  const { code, game, host, locked, members } = stored.room;
  expect(roomView(openedAt({ kind: "lobby" }))).toMatchObject({
    ...{ code, game, host, locked, owner: host, phase: "lobby", evening: { games: 0, standings: [] } },
    members: withColours(members)
      .filter(({ presence }) => !presence || presence.kind === "connected")
      .map(({ id, name, colour }) => ({ id, name, colour })),
  });
});

test("a room that was stored with a pause, a claim and a call under way goes on with each", () => {
  const sample = JSON.parse(readFileSync("test/edge/samples/interrupted-v2.json", "utf8"));
  const party = new Party(["Ann", "Ben", "Cy", "Spare"]);
  party.room = opened({ room: sample.stored });
  party.now = party.room.lastActivity;
  expect(party.wait(20_000).host).toBe("Cy");
  party.do("Cy", "give-seat", { member: party.ids.Ben, to: party.ids.Spare }).do("Cy", "pause", { paused: false });
  expect([party.names, party.active, party.game.deadline]).toEqual([["Ann", "Ben", "Cy"], "Cy", party.now + 18_000]);
});

test("whom version 2 had forgotten can be claimed with their points, and whom it had removed is still kept out", () => {
  const { kv, tables } = JSON.parse(readFileSync("test/edge/samples/storage-v2-last-game.json", "utf8"));
  const stored = JSON.parse(tables[0].rows[0][0]);
  stored.room.members = stored.room.members.filter(({ name }) => name !== "Cy");
  const party = new Party([]);
  party.room = opened({ ...kv, room: stored });
  party.now = party.room.lastActivity;
  expect(party.view.former.map(({ name }) => name)).toEqual(["Cy", "Kit"]);
  expect(applyJoin(party.room, { token: stored.room.barred[0], name: "Dee" }, party).reason).toBe("removed");

  Object.assign(party.ids, { Ann: "m1", Cy: "m3" });
  expect(party.admit("Ann", "New phone", "Cy", "Cy")).toBeUndefined();
  expect(party.view.evening.standings[0]).toEqual({ member: party.ids["New phone"], name: "Cy", points: 5, wins: 1 });
});
