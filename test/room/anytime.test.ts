import { describe, expect, test } from "vitest";
import { wakeAt } from "../../src/room/apply.ts";
import { Apart, DAY, deckOf, reportFor } from "./apart.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const FACE_UP = { level: "tiny", faceUp: true };
const namesSeenBy = (party, who) => party.seenBy(who).room.members.map(({ name }) => name);

describe("the deal", () => {
  test("takes the owner, and a time to close within 30 days", () => {
    const party = new Party().do("Ann", "start");
    const deal = (who, ahead) =>
      party.try(who, "deal", { options: { level: "easy" }, mode: "anytime", closesAt: ahead && party.now + ahead });
    expect([undefined, -1, 30 * DAY + 1].map((ahead) => deal("Ann", ahead))).toEqual(Array(3).fill("bad-message"));
    party.drop("Ann").wait(MINUTE);
    expect([party.host, deal("Ben", DAY)]).toEqual(["Ben", "not-host"]);
    party.join("Ann");
    expect([deal("Ann", 30 * DAY), party.view.seats]).toEqual([undefined, []]);
  });

  test("gives a later player the same cards in other places, and the same pack of Matchstix", () => {
    const party = new Apart(["Ann", "Ben"], { options: { level: "easy" } }).do("Ben", "begin").wait(3 * DAY);
    party.join("Cy");
    const [early, late] = [party.stateOf("Ben").cards, party.do("Cy", "begin").stateOf("Cy").cards];
    expect([...late].sort()).toEqual([...early].sort());
    expect(late).not.toEqual(early);

    const sticks = new Apart(["Ann", "Ben"], { game: "matchstix", options: { version: "solitary" } });
    sticks.do("Ann", "begin").wait(DAY).do("Ben", "begin");
    expect(sticks.stateOf("Ben").packs).toEqual(sticks.stateOf("Ann").packs);
  });

  test.each([
    ["face up", FACE_UP, 1],
    ["face down", { level: "easy" }, 3],
  ])("covers every pair of a deck %s, those that share a face too", (_, options, boards) => {
    const deck = deckOf(24);
    deck.pairs.push(["«also»", "«a0»"]);
    const party = new Apart(["Ann"], { deck, options }).go("Ann");
    const turned = party.events.map(({ text }) => text);
    expect([party.game.goal, party.game.boards]).toEqual([25, boards]);
    expect(deck.pairs.filter(([question]) => !turned.includes(question))).toEqual([]);
    expect(party.line("Ann").first).toEqual({ time: 25 * SECOND, slips: 0 });
  });

  test("refuses a deck that is too long for one go", () => {
    expect(() => new Apart(["Ann"], { deck: deckOf(301) })).toThrow("bad-deck");
  });

  test("seats a hundred, and another for each who is removed", () => {
    const party = new Apart(["Ann"]);
    const begin = (who) => party.join(who) ?? party.try(who, "begin") ?? void party.drop(who);
    expect(Array.from({ length: 101 }, (_, pupil) => begin(`P${pupil}`)).filter(Boolean)).toEqual(["room-full"]);
    expect(party.do("Ann", "remove", { member: party.ids.P7 }).try("P100", "begin")).toBeUndefined();
  });
});

describe("a board's clock", () => {
  test.each([
    ["steps away", (party) => party.do("Ben", "step-away").wait(DAY)],
    ["drops", (party) => party.drop("Ben").wait(DAY).join("Ben")],
    ["leaves", (party) => party.do("Ben", "leave").wait(DAY).join("Ben")],
  ])("stands while its player %s, and no card is sent meanwhile", (_, goAway) => {
    const party = new Apart(["Ann", "Ben"], { deck: deckOf(6), options: FACE_UP }).do("Ben", "begin");
    party.wait(5 * SECOND).tryMove("Ben", { card: 0 });
    goAway(party);
    expect(JSON.stringify(party.seenBy("Ben"))).not.toContain("«");
    expect(party.tryMove("Ben", { card: 1 })).toBe("wrong-phase");
    party.do("Ben", "begin").tryMove("Ben", { card: 0, putDown: true });
    expect(party.go("Ben").line("Ben").first.time).toBe(11 * SECOND);
  });

  test("keeps a first card face down while it stands", () => {
    const party = new Apart(["Ann"]).do("Ann", "begin");
    party.tryMove("Ann", { card: 0 });
    expect([party.do("Ann", "step-away").board("Ann").up, party.do("Ann", "begin").board("Ann").up.length]).toEqual([
      [],
      1,
    ]);
  });

  test("runs a lock only while it runs itself", () => {
    const party = new Apart(["Ann"]).do("Ann", "begin").play("Ann", false).wait(SECOND);
    party.do("Ann", "step-away").wait(MINUTE).do("Ann", "begin");
    expect([party.tryMove("Ann", { card: 0 }), party.board("Ann").deadline]).toEqual([
      "illegal-move",
      party.now + 2000,
    ]);
  });

  test("stops at the last move that was saved, if the server is killed", () => {
    const party = new Apart(["Ann"])
      .do("Ann", "begin")
      .wait(2 * SECOND)
      .play("Ann")
      .outage(DAY);
    party.join("Ann");
    expect(party.go("Ann").line("Ann").first.time).toBe(7 * SECOND);
  });
});

describe("goes", () => {
  test("there is one, unless the host allows practice", () => {
    expect(new Apart(["Ann"]).go("Ann").try("Ann", "begin")).toBe("not-your-turn");
  });

  test("with practice the first and the best are kept, and the best is placed", () => {
    const party = new Apart(["Ann"], { practice: true }).do("Ann", "begin").slip("Ann");
    party.go("Ann", 3000).go("Ann", 1000).go("Ann", 2000).do("Ann", "begin");
    const [first, best] = [
      { time: 21_000, slips: 1 },
      { time: 6000, slips: 0 },
    ];
    expect(party.line("Ann")).toMatchObject({ goes: 4, progress: 0, first, best });
    expect(party.game.leaders).toMatchObject([{ time: 6000 }]);
    expect(reportFor(party, "Ann").players).toMatchObject([{ progress: 6, ...first, best, goes: 4 }]);
  });
});

describe("standings", () => {
  const pupils = Array.from({ length: 30 }, (_, pupil) => `P${pupil}`);
  const finished = () => pupils.reduce((party, who, at) => party.go(who, 100 + at), new Apart(["Ann", ...pupils]));

  test("name ten leaders, and give only the leading half a place", () => {
    const party = finished();
    expect(namesSeenBy(party, "P29")).toEqual(["Ann", ...pupils.slice(0, 10), "P29"]);
    expect(["P0", "P14", "P15"].map((who) => party.line(who).place)).toEqual([1, 15, null]);
    expect([party.game.finished, namesSeenBy(party, "Ann").length]).toEqual([30, 31]);
  });

  test("become a podium when it closes, and only the leaders score", () => {
    const party = finished().wait(7 * DAY);
    expect([party.view.phase, party.places.length, party.view.evening.standings.length]).toEqual(["over", 10, 10]);
    expect(JSON.stringify(party.seenBy("P29"))).not.toContain("P28");
  });
});

describe("closing", () => {
  test("is the only deadline until it comes, whoever comes and goes", () => {
    const party = new Apart(["Ann", "Ben"]).do("Ben", "begin").drop("Ann", "Ben");
    const { closesAt } = party.game;
    expect(wakeAt(party.room)).toBe(closesAt);
    expect(wakeAt(party.wait(8 * DAY).room)).toBe(closesAt + 30 * DAY);
  });

  test("can be moved or brought about by the owner alone, and stops a board in play", () => {
    const party = new Apart(["Ann", "Ben"]).do("Ben", "begin").play("Ben");
    const at = party.now + 20 * DAY;
    expect([party.try("Ben", "close"), party.do("Ann", "close", { at }).game.closesAt]).toEqual(["not-host", at]);
    party.do("Ann", "close");
    expect([party.game.result.endedAt, party.board("Ben").status]).toEqual([party.now, "over"]);
    expect([party.try("Ben", "begin"), party.tryMove("Ben", { card: 5 })]).toEqual(["wrong-phase", "wrong-phase"]);
  });
});

describe("while the owner is away", () => {
  test.each([
    ["it is open", () => {}],
    ["it has closed", (party) => party.do("Ann", "close")],
    ["the table has been cleared", (party) => party.do("Ann", "close").do("Ann", "to-lobby")],
  ])("and %s, no player is host, even after the owner's leave", (_, happen) => {
    const party = new Apart(["Ann", "Ben"]).go("Ben");
    happen(party);
    const { phase } = party.view;
    party.do("Ann", "leave").wait(DAY);
    expect([party.host, party.view.phase, reportFor(party, "Ben").reason]).toEqual(["Ann", phase, "not-host"]);
    expect(party.try("Ben", "lock", { locked: true })).toBe("not-host");
  });

  test("knowing their name does not open a locked room", () => {
    const party = new Apart(["Ann"]).do("Ann", "lock", { locked: true }).drop("Ann").wait(DAY);
    expect(party.join("Ben", "Ann", true)).toBe("locked");
  });
});

describe("a line that is asked for from another device", () => {
  function asked(onPhone, onLaptop, practice) {
    const party = new Apart(["Ann", "Ben"], { deck: deckOf(8), options: FACE_UP, practice }).drop("Ann");
    onPhone(party.do("Ben", "begin"));
    party.drop("Ben").join("Laptop", "Ben");
    onLaptop(party.do("Laptop", "claim-name", { name: "ben" }));
    party
      .drop("Laptop")
      .wait(2 * DAY)
      .join("Ann");
    party.do("Ann", "give-seat", { member: party.ids.Ben, to: party.ids.Laptop }).join("Laptop");
    return party;
  }

  test("waits for the owner, though its maker has gone", () => {
    const party = asked(
      (party) => party.play("Ben").play("Ben"),
      () => {},
    );
    expect([party.ids.Laptop, party.line("Laptop").progress]).toEqual([party.ids.Ben, 2]);
  });

  test("takes the board that is further on, which plays on under its new seat", () => {
    const party = asked(
      (party) => party.play("Ben"),
      (party) => party.do("Laptop", "begin").play("Laptop").play("Laptop").slip("Laptop"),
    );
    expect(party.do("Laptop", "begin").board("Laptop")).toMatchObject({ active: party.ids.Ben, line: { progress: 2 } });
    expect(reportFor(party.go("Laptop"), "Ann").players).toMatchObject([{ name: "Ben", slips: 1, mistakes: [{}] }]);
  });

  test.each([
    [false, 16_000],
    [true, 8000],
  ])("keeps a finished first go, and counts a quicker one only as practice (%s)", (practice, time) => {
    const party = asked(
      (party) => party.go("Ben", 2000),
      (party) => party.go("Laptop"),
      practice,
    );
    expect([party.line("Laptop").first.time, party.game.leaders]).toMatchObject([
      16_000,
      [{ member: party.ids.Ben, time }],
    ]);
  });

  test("cannot be had by a name that nobody has", () => {
    expect(new Apart(["Ann", "Ben"]).try("Ben", "claim-name", { name: "Cy" })).toBe("no-such-member");
  });
});
