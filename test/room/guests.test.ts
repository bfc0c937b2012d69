import { describe, expect, test } from "vitest";
import { summary } from "../../src/room/views.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

/** Ann hosts, and Ben has brought Kit. */
const withKit = (options) => new Party(["Ann", "Ben", "Cy"], options).bring("Ben", "Kit");
const on = (party, who, fields) => ({ member: party.ids[who], ...fields });
const numbered = (name, count) => Array.from({ length: count }, (_, at) => `${name}${at}`);

describe("a guest", () => {
  test("has a name, a seat and a score like anyone, and is played by their owner alone", () => {
    const party = withKit().deal(undefined, "Kit");
    expect(party.member("Kit")).toMatchObject({ name: "Kit", bot: null, present: true, guestOf: party.ids.Ben });
    expect(party.seated).toEqual(["Ann", "Ben", "Cy", "Kit"]);
    expect(party.try("Ann", "move", { turn: party.game.turn, move: { card: 0 } })).toBe("not-your-turn");
    expect(party.finish().game.result.places[0]).toEqual({ member: party.ids.Kit, score: 10, place: 1 });
  });

  test("who comes after the deal watches this game, and plays in the next", () => {
    const party = new Party(["Ann"]).deal().bring("Ann", "Kit");
    expect([party.seated, party.finish().deal().seated]).toEqual([["Ann"], ["Ann", "Kit"]]);
  });

  test("is named by the same rules as anyone", () => {
    const party = withKit();
    expect(party.try("Ben", "add-guest", { name: " " })).toBe("bad-name");
    expect(party.do("Cy", "add-guest", { name: "kit" }).names.at(-1)).toBe("kit 2");
    party.do("Ben", "leave").join("Newcomer", "Kit");
    party.join("Ben");
    expect(party.member("Kit").name).toBe("Kit 3");
  });

  test("is never host", () => {
    const party = new Party(["Ann"]).bring("Ann", "Kit");
    party.join("Ben");
    expect(party.try("Ann", "make-host", on(party, "Kit"))).toBe("no-such-member");
    expect(party.drop("Ann").wait(2 * MINUTE).host).toBe("Ben");
  });

  test("is renamed, sat out and removed by their owner or the host, and by nobody else", () => {
    for (const who of ["Ann", "Ben", "Cy"]) {
      const party = withKit();
      const reasons = [
        party.try(who, "rename", on(party, "Kit", { name: "Kat" })),
        party.try(who, "sit-out", on(party, "Kit", { out: true })),
      ];
      expect(party.member("Kit")).toMatchObject(
        who === "Cy" ? { name: "Kit", out: false } : { name: "Kat", out: true },
      );
      reasons.push(party.try(who, "remove", on(party, "Kit")));
      expect(reasons).toEqual(Array(3).fill(who === "Cy" ? "not-host" : undefined));
      expect(party.room.members).toHaveLength(who === "Cy" ? 4 : 3);
    }
  });

  test("who is removed in a game keeps their score, and loses their turns", () => {
    const party = withKit().deal(undefined, "Kit").match();
    party.do("Ben", "remove", on(party, "Kit"));
    expect([party.active, party.member("Kit").removed, party.game.scores[3].pairs]).toEqual(["Ann", true, 1]);
    expect(party.try("Ben", "remove", on(party, "Kit"))).toBe("not-host");
    expect(party.finish().deal().names).toEqual(["Ann", "Ben", "Cy"]);
  });

  test("plays on while their owner sits out, and only the owner brings them back", () => {
    const party = withKit();
    for (const who of ["Ann", "Ben", "Cy"]) party.do(who, "sit-out", on(party, who, { out: true }));
    expect([party.deal().seated, party.match().game.status]).toEqual([["Kit"], "playing"]);
    expect(party.do("Ann", "sit-out", on(party, "Kit", { out: true })).game.status).toBe("paused");
    expect(party.try("Ann", "sit-out", on(party, "Kit", { out: false }))).toBe("no-such-member");
    expect(party.do("Ben", "sit-out", on(party, "Kit", { out: false })).active).toBe("Kit");
  });

  test("is away when their owner is, whose phone is called once for both", () => {
    const party = withKit()
      .deal(undefined, "Kit")
      .drop("Ben")
      .wait(10 * SECOND);
    expect([party.member("Kit").present, party.game.status, party.game.called]).toEqual([
      false,
      "waiting",
      [party.ids.Ben],
    ]);
    expect([party.wait(20 * SECOND).active, party.passTurn().active]).toEqual(["Ann", "Cy"]);
    party.join("Ben");
    expect([party.passTurn().active, party.member("Kit").present]).toEqual(["Kit", true]);
  });

  test("leaves, and is removed, with their owner", () => {
    const party = withKit().deal(undefined, "Kit").do("Ben", "leave");
    expect([party.active, party.member("Kit").left]).toEqual(["Ann", true]);
    party.join("Ben");
    expect(party.do("Ann", "remove", on(party, "Ben")).member("Kit").removed).toBe(true);
    expect(party.do("Ann", "to-lobby").names).toEqual(["Ann", "Cy"]);
  });
});

test("the host renames any person, and nobody else does", () => {
  const party = new Party().do("Ann", "add-bot", { level: "easy" });
  expect(party.try("Ben", "rename", on(party, "Cy", { name: "Rude" }))).toBe("not-host");
  expect(party.try("Ann", "rename", { member: party.view.members[3].id, name: "Bot" })).toBe("no-such-member");
  expect(party.do("Ann", "rename", on(party, "Cy", { name: "Ben" })).member("Cy").name).toBe("Ben 2");
});

describe("limits", () => {
  test("a person brings seven guests, and only the host brings any into a locked room", () => {
    const party = new Party().bring("Ben", ...numbered("Kit", 7));
    expect(party.try("Ben", "add-guest", { name: "Eighth" })).toBe("too-many-guests");
    party.do("Ann", "lock", { locked: true });
    expect(["Cy", "Ann"].map((who) => party.try(who, "add-guest", { name: "Lou" }))).toEqual(["locked", undefined]);
  });

  test("guests count towards a full room, and return only if there is a place for each", () => {
    const party = new Party(numbered("P", 93)).bring("P1", ...numbered("Kit", 7));
    expect(summary(party.room).people).toBe(100);
    expect([party.join("Late"), party.try("P2", "add-guest", { name: "Lou" })]).toEqual(["room-full", "room-full"]);
    party.do("P1", "leave").join("Late");
    expect([party.join("P1"), party.do("Late", "leave").join("P1")]).toEqual(["room-full", undefined]);
  });

  test("an owner whose guest has a seat is never forgotten, and can return to a full room", () => {
    const party = withKit();
    party
      .do("Ben", "sit-out", on(party, "Ben", { out: true }))
      .deal()
      .do("Ben", "leave");
    for (const who of numbered("P", 98)) party.join(who);
    expect([party.join("Ben"), party.member("Kit").present]).toEqual([undefined, true]);
  });
});

describe("with hidden hands", () => {
  const dealt = (clock = 0) => {
    const party = withKit({ game: "matchstix" });
    return party.deal({ version: "standard", clock, youngest: party.ids.Cy });
  };
  const handsIn = (party, game) => game.hands.filter(({ cards }) => cards).map(({ member }) => party.who(member));
  const timeLeft = (party) => (party.game.deadline - party.now) / SECOND;

  test("a person sees the cards of each of their seats, and of no other", () => {
    const party = dealt();
    const lastSent = (who) => JSON.parse(party.sent.at(-1).byPerson.get(party.ids[who])).game;
    expect(["Ann", "Ben"].map((who) => handsIn(party, lastSent(who)))).toEqual([["Ann"], ["Ben", "Kit"]]);
    expect(handsIn(party, party.seenBy("Ben").game)).toEqual(["Ben", "Kit"]);
    party.do("Ann", "remove", on(party, "Kit"));
    expect(handsIn(party, lastSent("Ben"))).toEqual(["Ben"]);
  });

  test("a clock waits up to 20 s for the curtain to be lifted, and lifting it again gains nothing", () => {
    const party = dealt(30);
    const lift = (who) => party.try(who, "lift-curtain", { turn: party.game.turn });
    expect(timeLeft(party)).toBe(30);
    expect([party.wait(30 * SECOND).active, timeLeft(party), lift("Ann")]).toEqual(["Kit", 50, "not-your-turn"]);
    party.wait(5 * SECOND);
    expect([lift("Ben"), timeLeft(party)]).toEqual([undefined, 30]);
    party.wait(5 * SECOND);
    expect([lift("Ben"), timeLeft(party)]).toEqual([undefined, 25]);
  });
});
