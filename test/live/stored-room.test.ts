import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadRoom } from "../../src/live/stored.ts";
import { withColours } from "../../src/protocol/colours.ts";
import { MINUTE, Party } from "../room/party.ts";

const { stored } = JSON.parse(readFileSync("test/edge/samples/room-v1-match-maker.json", "utf8"));
const opened = (stage) => loadRoom({ get: () => ({ ...stored, room: { ...stored.room, stage } }) });

test("a game that version 1 stored in a pause has been paused since its last activity", () => {
  const party = new Party(["Ann"]);
  party.room = opened({ ...stored.room.stage, timer: { kind: "paused" } });
  expect(party.game.pausedAt).toBe(stored.room.lastActivity);
  party.now = stored.room.lastActivity + MINUTE;
  expect(party.do("Ann", "lock", { locked: true }).game).toMatchObject({ status: "playing", pausedFor: MINUTE });
});

test("a room that version 1 stored with no game opens as it was", () => {
  expect(opened({ kind: "lobby" })).toEqual({
    ...stored.room,
    members: withColours(stored.room.members),
    stage: { kind: "lobby" },
    holdup: null,
    evening: { games: 0, tallies: [], crowned: false, again: [] },
    lastGame: null,
    reactionsOff: false,
  });
});

test("a room that was stored with a pause, a claim and a call under way goes on with each", () => {
  const sample = JSON.parse(readFileSync("test/edge/samples/interrupted-v2.json", "utf8"));
  const party = new Party(["Ann", "Ben", "Cy", "Spare"]);
  party.room = loadRoom({ get: (key) => (key === "room" ? sample.stored : undefined) });
  party.now = party.room.lastActivity;
  expect(party.wait(20_000).host).toBe("Cy");
  party.do("Cy", "give-seat", { member: party.ids.Ben, to: party.ids.Spare }).do("Cy", "pause", { paused: false });
  expect([party.names, party.active, party.game.deadline]).toEqual([["Ann", "Ben", "Cy"], "Cy", party.now + 18_000]);
});
