import { expect, test } from "vitest";
import { expiresAt, isOpenedBy } from "../../src/room/lasting.ts";
import { Apart, DAY } from "./apart.ts";
import { MINUTE, Party } from "./party.ts";

const kept = () => new Party().do("Ann", "keep", { kept: true });
const opening = ({ room, now }) => ["BCDFG", "BCDFG-ZZZ", "BCDFG-HJK"].filter((code) => isOpenedBy(room, code, now));

test("a kept room lasts for 30 days from its last use, until its owner says otherwise", () => {
  const party = kept()
    .drop("Ann", "Ben", "Cy")
    .wait(29 * DAY);
  party.join("Ben");
  expect(expiresAt(party.room)).toBe(party.now + 30 * DAY);
  expect([party.host, party.try("Ben", "keep", { kept: false }), party.try("Ben", "delete-room")]).toEqual([
    "Ben",
    "not-host",
    "not-host",
  ]);
  party.join("Ann");
  expect(expiresAt(party.do("Ann", "keep", { kept: false }).room)).toBe(party.now + DAY);
});

test("it stays its owner's when they leave, and its score runs on", () => {
  const party = kept()
    .deal()
    .finish()
    .do("Ann", "leave")
    .drop("Ann", "Ben", "Cy")
    .wait(7 * DAY);
  for (const who of ["Ben", "Cy"]) party.join(who);
  party.deal().finish().join("Ann");
  expect([party.host, party.view.owner, party.view.evening.games]).toEqual(["Ann", party.ids.Ann, 2]);
});

test("a room outlasts its closed game by 30 days, even if another is dealt", () => {
  const party = new Apart(["Ann"]).wait(DAY).do("Ann", "close");
  const until = party.now + 30 * DAY;
  expect([expiresAt(party.room), expiresAt(party.wait(DAY).deal().room)]).toEqual([until, until]);
});

test.each([
  ["is kept", kept],
  ["has a game to play any time", () => new Apart(["Ann"])],
])("a day after a room %s, only its long code opens it", (_, make) => {
  const party = make();
  expect([party.view.code, opening(party.wait(DAY - 1)).length]).toEqual(["BCDFG-HJK", 3]);
  expect(opening(party.wait(1).do("Ann", "keep", { kept: true }).wait(MINUTE))).toEqual(["BCDFG-HJK"]);
});

test("an ordinary room goes by its five letters", () => {
  const party = new Party();
  expect([party.view.code, party.view.longCode, opening(party).length]).toEqual(["BCDFG", "BCDFG-HJK", 3]);
});
