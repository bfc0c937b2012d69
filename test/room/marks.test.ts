import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLOURS } from "../../src/protocol/colours.ts";
import { recordMessage, roomView } from "../../src/room/views.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { opened, Party } from "./party.ts";

const crowd = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const looks = (members) => Object.fromEntries(members.map(({ id, colour, mark }) => [id, [colour, mark]]));

test("nobody shares a colour until all are in use, and none shifts as others go and come", () => {
  const party = new Party(crowd(COLOURS.length));
  party.do("P9", "set-mark", { mark: "red star" });
  const before = looks(party.view.members);
  expect(new Set(party.view.members.map(({ colour }) => colour)).size).toBe(COLOURS.length);

  const freed = party.member("P4").colour;
  party.do("P4", "leave").join("Late");
  expect(party.member("Late").colour).toBe(freed);
  party.join("P4");
  expect(looks(party.view.members)).toMatchObject(before);
});

test("a mark is chosen for oneself or a guest, or by the host, and can be given up", () => {
  const party = new Party().bring("Ben", "Tot");
  const { Ann, Tot, Cy } = party.ids;
  party.do("Ben", "set-mark", { mark: "red star" }).do("Ben", "set-mark", { member: Tot, mark: "yellow duck" });
  party.do("Ann", "set-mark", { member: Cy, mark: "blue whale" });
  expect(party.view.members.map(({ mark }) => mark)).toEqual([undefined, "red star", "blue whale", "yellow duck"]);

  expect(party.try("Ben", "set-mark", { member: Ann, mark: "red crab" })).toBe("not-host");
  expect(party.try("Ann", "set-mark", { member: "nobody", mark: "red crab" })).toBe("no-such-member");
  expect(party.try("Ann", "set-mark", { mark: "yellow duck" })).toBe("mark-taken");
  party.do("Ben", "set-mark", { member: Tot, mark: null }).do("Ann", "set-mark", { mark: "yellow duck" });
  expect(party.member("Tot")).not.toHaveProperty("mark");
});

test("a Tiny game's replay link has the marks and colours of its room, though some had no seat", () => {
  const party = new Party(crowd(10));
  party.do("P4", "sit-out", { member: party.ids.P4, out: true }).do("P9", "set-mark", { mark: "pink rabbit" });
  party.deal({ level: "tiny", clock: "off" }).finish();
  const { players } = decodeReplay(encodeReplay(recordMessage(party.room))).finished;
  expect(looks(players)).toEqual(looks(party.view.members.filter(({ out }) => !out)));
});

test("a room of version 1 opens with the colours that its pages showed", () => {
  const { stored } = JSON.parse(readFileSync("test/edge/samples/room-v1-match-maker.json", "utf8"));
  const members = [..."123456789abcde"].map((digit) => ({
    ...stored.room.members[0],
    id: `m${digit}`,
    presence: { kind: digit === "5" ? "left" : "connected" },
  }));
  const room = opened({ room: { ...stored, room: { ...stored.room, members, barred: [], stage: { kind: "lobby" } } } });
  // As that release's own code gave them for this list.
  expect(roomView(room).members.map(({ colour }) => COLOURS.indexOf(colour))).toEqual([
    7, 8, 9, 10, 1, 2, 3, 4, 0, 5, 6, 3, 4,
  ]);
});
