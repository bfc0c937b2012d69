import { describe, expect, test } from "vitest";
import { recordMessage, summary } from "../../src/room/views.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const crowd = (count, called = "Guest") => Array.from({ length: count }, (_, index) => `${called} ${index}`);

describe("a room", () => {
  test("holds 100 people, and forgets an unlisted one only when their place is needed", () => {
    const party = new Party(crowd(100));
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

describe("someone absent never keeps out someone at the door", () => {
  const GUESTS = crowd(100);
  const NEWCOMERS = crowd(100, "New");
  const refusedOf = (party, people) => people.filter((who) => party.join(who));

  test.each([
    ["leave", (party) => GUESTS.map((who) => party.do(who, "leave"))],
    ["close their tabs", (party) => party.drop(...GUESTS).wait(2 * MINUTE)],
  ])("when a hundred race and %s, a hundred more get in, and the result keeps its names", (_, go) => {
    const party = new Party(GUESTS).race();
    party.do("Guest 7", "move", { turn: party.boardOf("Guest 7").turn, move: { card: 0 } }).do("Guest 0", "end-race");
    const recordNow = () => recordMessage(party.room, party.ids["Guest 7"]);
    const [{ result }, record] = [party.game, recordNow()];
    go(party);
    expect(refusedOf(party, [...NEWCOMERS, "One more", "Guest 3"])).toEqual(["One more", "Guest 3"]);
    expect([party.host, summary(party.room).people, party.names]).toEqual(["New 0", 100, [...GUESTS, ...NEWCOMERS]]);
    expect([party.game.result, recordNow()]).toEqual([result, record]);
  });

  test("a closed tab holds its place for 10 seconds", () => {
    const party = new Party(GUESTS).drop("Guest 0", "Guest 9").wait(SECOND).drop("Guest 2");
    expect(party.wait(9 * SECOND - 1).join("Late")).toBe("room-full");
    party.wait(MINUTE);
    expect(refusedOf(party, ["New 0", "New 1"])).toEqual([]);
  });

  test("a reload, the host and a player in the running game get back into a room that has filled up", () => {
    const party = new Party(GUESTS).deal().drop("Guest 0", "Guest 1").wait(MINUTE);
    expect(refusedOf(party, ["New 0", "New 1", "New 2", "Guest 1"])).toEqual(["New 2"]);
    expect(refusedOf(party.finish().drop("New 0"), ["New 0", "Guest 0"])).toEqual([]);
    expect(party.host).toBe("Guest 0");
  });

  test("a game in turns seats 33, and the others rotate in", () => {
    const party = new Party(GUESTS);
    const deals = [0, 1, 2, 3].map(() => party.deal().seated);
    expect(deals.map(({ length }) => length)).toEqual([33, 33, 33, 33]);
    expect([new Set(deals.slice(0, 3).flat()).size, new Set(deals.flat()).size]).toEqual([99, 100]);
  });

  test("crowd after crowd leaves the room within its limit, and no game has more seats than a replay link holds", () => {
    const party = new Party(GUESTS).deal();
    let last = GUESTS;
    for (const wave of "ABCD") {
      party.drop(...last).wait(5 * MINUTE);
      last = crowd(100, wave);
      expect(refusedOf(party, last)).toEqual([]);
      expect(party.deal().seated).toEqual(last.slice(0, 33));
      expect(party.room.members.length).toBeLessThanOrEqual(300);
    }
    const record = recordMessage(party.wait(MINUTE).finish().room, null);
    expect(decodeReplay(encodeReplay(record)).finished.players).toEqual(record.players);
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

  test("a removed player's turn passes, and they are listed until the game is cleared", () => {
    const party = new Party().deal(undefined, "Ben").match();
    party.do("Ann", "remove", { member: party.ids.Ben });
    expect([party.active, party.member("Ben").present]).toEqual(["Cy", false]);
    expect(party.join("Ben")).toBe("removed");
    expect(party.do("Ann", "to-lobby").names).toEqual(["Ann", "Cy"]);
  });
});
