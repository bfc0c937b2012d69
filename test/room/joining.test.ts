import { describe, expect, test } from "vitest";
import { MINUTE, Party } from "./party.ts";

const FAMILY = "👨‍👩‍👧‍👦";
const crowd = (count) => Array.from({ length: count }, (_, index) => `Guest ${index}`);

describe("a name", () => {
  test.each(["<b>Al</b>", "__proto__", "Zoë", "李雷", "علي", FAMILY, "x".repeat(20), FAMILY.repeat(16), "7"])(
    "%s is shown as typed",
    (name) => expect(new Party(["Ann"]).do("Ann", "rename", { name }).names).toEqual([name]),
  );

  test.each([
    ["  Sam ", "Sam"],
    ["Zoe\u0308", "Zoë"],
    ["S\u0000a\nm\u2028", "Sam"],
    ["\u202eSam\u2066", "Sam"],
    ["\u0007 Sam", "Sam"],
    ["Sam\ud800", "Sam\ufffd"],
  ])("%j becomes %j", (typed, shown) => {
    expect(new Party(["Ann"]).do("Ann", "rename", { name: typed }).names).toEqual([shown]);
  });

  test.each(["", "   ", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f", "\u0301", "x".repeat(21), FAMILY.repeat(17)])(
    "%j is refused",
    (name) => {
      const party = new Party(["Ann"]);
      expect([party.join("Ben", name), party.try("Ann", "rename", { name })]).toEqual(["bad-name", "bad-name"]);
      expect(party.names).toEqual(["Ann"]);
    },
  );

  test("that looks like another gets a number, and still fits", () => {
    const party = new Party(["Sam", "x".repeat(20)]);
    for (const [index, name] of ["sam", "Sam", "S\u200bam", "x".repeat(20)].entries()) party.join(index, name);
    expect(party.names.slice(2)).toEqual(["sam 2", "Sam 3", "S\u200bam 4", `${"x".repeat(18)} 2`]);
  });

  test("is kept by a token that comes back, unless it was taken meanwhile", () => {
    const party = new Party().do("Ben", "leave").do("Cy", "leave");
    party.join("New", "Cy");
    party.join("Ben", "");
    party.join("Cy");
    expect(party.names).toEqual(["Ann", "Ben", "Cy 2", "Cy"]);
  });

  test("can be changed, or its owner leave, 10 times a minute", () => {
    const party = new Party();
    for (let count = 0; count < 10; count++) party.do("Ben", "rename", { name: "Ben" });
    expect([party.try("Ben", "rename", { name: "B" }), party.try("Ben", "leave")]).toEqual(["too-fast", "too-fast"]);
    expect(party.wait(MINUTE).do("Ben", "rename", { name: "B" }).names).toContain("B");
  });
});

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
