import { describe, expect, test } from "vitest";
import { MINUTE, Party } from "./party.ts";

const crowd = (count) => Array.from({ length: count }, (_, index) => `Guest ${index}`);

describe("a room", () => {
  test("holds 30 people, and forgets an unlisted one only when their place is needed", () => {
    const party = new Party(crowd(30));
    expect(party.join("Late")).toBe("room-full");
    const oldId = party.ids["Guest 5"];
    party.do("Guest 5", "leave").join("Guest 5");
    expect(party.ids["Guest 5"]).toBe(oldId);

    party.do("Guest 5", "leave");
    expect(party.join("Late")).toBeUndefined();
    expect(party.ids.Late).not.toBe(oldId);
    expect(party.join("Guest 5")).toBe("room-full");
  });

  test("that is locked lets members return, and nobody new", () => {
    const party = new Party().do("Ben", "leave").do("Ann", "lock", { locked: true });
    expect([party.join("Ben"), party.join("New")]).toEqual([undefined, "locked"]);
    expect(party.do("Ann", "lock", { locked: false }).join("New")).toBeUndefined();
  });

  test("has at most three bots, which change only in the lobby", () => {
    const party = new Party(["Ann"]);
    for (const level of ["easy", "medium", "hard"]) party.do("Ann", "add-bot", { level });
    expect(party.try("Ann", "add-bot", { level: "easy" })).toBe("too-many-bots");
    const [, first, second] = party.view.members.map(({ id }) => id);
    party.do("Ann", "set-bot", { member: first, level: "hard" }).do("Ann", "remove", { member: second });
    expect(party.view.members.map(({ bot }) => bot)).toEqual([null, "hard", "hard"]);

    party.do("Ann", "start");
    for (const type of ["add-bot", "set-bot", "remove", "choose-game", "start"]) {
      expect(party.try("Ann", type, { member: first, level: "easy", game: "match-maker" })).toBe("wrong-phase");
    }
  });
});

describe("the host's tools", () => {
  test.each([
    "choose-game",
    "add-bot",
    "set-bot",
    "remove",
    "make-host",
    "lock",
    "start",
    "deal",
    "to-lobby",
    "sit-out",
  ])("%s is not for guests", (type) => {
    const party = new Party();
    expect(party.try("Ben", type, { member: party.ids.Cy, out: true })).toBe("not-host");
  });

  test("do not fit every member", () => {
    const party = new Party().do("Ann", "add-bot", { level: "easy" }).drop("Cy").wait(MINUTE);
    const { Ann, Ben, Cy } = party.ids;
    const bot = party.view.members.at(-1).id;
    const attempts = [
      ["remove", { member: Ann }],
      ["remove", { member: "nobody" }],
      ["make-host", { member: bot }],
      ["make-host", { member: Cy }],
      ["set-bot", { member: Ben, level: "easy" }],
      ["sit-out", { member: bot, out: true }],
      ["sit-out", { member: Ben, out: false }],
    ];
    expect(attempts.map((attempt) => party.try("Ann", ...attempt))).toEqual(attempts.map(() => "no-such-member"));
  });

  test("a removed player's turn passes, their score stands, and they are listed until the game is cleared", () => {
    const party = new Party().deal(undefined, "Ben").match();
    party.do("Ann", "remove", { member: party.ids.Ben });
    expect([party.active, party.game.scores[1].pairs, party.member("Ben").present]).toEqual(["Cy", 1, false]);
    expect(party.join("Ben")).toBe("removed");
    expect(party.do("Ann", "to-lobby").names).toEqual(["Ann", "Cy"]);
  });
});
