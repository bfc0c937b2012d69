import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLOURS } from "../../src/protocol/colours.ts";
import { recordMessage, roomView, summary } from "../../src/room/views.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { MINUTE, opened, Party } from "./party.ts";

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

test("a picture is a name, which follows its mark until it is changed for a typed one", () => {
  const party = new Party(["Ann", "red star"]).bring("Ann", "yellow duck");
  const member = party.ids["red star"];
  const child = () => party.member("red star");
  expect(party.view.members.map(({ mark }) => mark)).toEqual([undefined, "red star", "yellow duck"]);
  party.do("red star", "set-mark", { mark: "blue whale" }).do("red star", "set-mark", { mark: null });
  expect(child()).toMatchObject({ name: "blue whale", mark: "blue whale" });
  expect(party.try("Ann", "rename", { member, name: "yellow duck" })).toBe("mark-taken");
  party.do("Ann", "rename", { member, name: "Mia" });
  expect(child()).toMatchObject({ name: "Mia", mark: "blue whale" });
});

test("a picture that is taken is never shared: a name gets another, and a mark is left out", () => {
  const party = new Party(["Ann"]);
  for (const who of ["Ben", "Cy"]) party.join(who, who, false, "red star");
  party.join("Tot", "red star");
  const [, ben, cy, tot] = party.view.members;
  expect([ben.mark, cy.mark, tot.mark]).toEqual(["red star", undefined, tot.name]);
  expect(tot.name).not.toContain("red star");
});

test("an open room says who invites and which pictures are taken, and a locked one does not", () => {
  const party = new Party(["Ann", "red star"]);
  expect(summary(party.room)).toMatchObject({ inviter: { name: "Ann" }, marks: ["red star"] });
  party.do("Ann", "lock", { locked: true });
  expect(Object.keys(summary(party.room))).toEqual(["code", "game", "phase", "people", "locked"]);
});

test("a picture does not open a locked room whose only device has died", () => {
  const party = new Party(["red star"])
    .do("red star", "lock", { locked: true })
    .drop("red star")
    .wait(3 * MINUTE);
  expect(party.join("Stranger", "red star", true)).toBe("locked");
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
