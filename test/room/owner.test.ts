import { describe, expect, test } from "vitest";
import { MINUTE, Party, SECOND } from "./party.ts";

const away = (party, ...people) => party.drop(...people).wait(10 * SECOND);
const roles = (party) => [party.host, party.who(party.view.owner)];
const on = (party, who, more) => ({ member: party.ids[who], ...more });

function unanswered(party, caller, called) {
  return party
    .wait(MINUTE)
    .do(caller, "call", on(party, called))
    .wait(20 * SECOND);
}

describe("a stand-in", () => {
  test("has the role as soon as the owner is away, and until the owner is back", () => {
    const party = new Party().deal().drop("Ann");
    expect([party.wait(10 * SECOND - 1).host, ...roles(party.wait(1))]).toEqual(["Ann", "Ben", "Ann"]);
    expect(party.do("Ben", "pause", { paused: true }).game.status).toBe("paused");
    party.wait(60 * MINUTE).join("Ann");
    expect([...roles(party), party.try("Ben", "pause", { paused: false })]).toEqual(["Ann", "Ann", "not-host"]);
  });

  test("who is back first after everyone was offline is host only until the owner is", () => {
    const party = new Party().drop("Ann", "Ben", "Cy").wait(60 * MINUTE);
    party.join("Cy");
    party.join("Ben");
    expect(party.host).toBe("Cy");
    party.wait(200).join("Ann");
    expect(party.host).toBe("Ann");
  });

  test("gives the role back the moment that an owner who missed a call does anything", () => {
    const party = unanswered(new Party().deal().finish(), "Cy", "Ann");
    expect(roles(party)).toEqual(["Ben", "Ann"]);
    expect(roles(party.do("Ann", "remove", on(party, "Cy")))).toEqual(["Ann", "Ann"]);
  });

  test("is a small child only if nobody else is playing", () => {
    const party = new Party(["Ann", "red star", "Tot", "Gran"]);
    party.do("Ann", "set-help", on(party, "Tot", { help: 1 }));
    expect([away(party, "Ann").host, away(party, "Gran").host]).toEqual(["Gran", "red star"]);
  });

  test("is never someone who has missed a call", () => {
    const party = unanswered(new Party().deal(undefined, "Ben"), "Cy", "Ben");
    expect(away(party, "Ann").host).toBe("Cy");
    expect(away(party, "Cy").host).toBe("Ann");
  });

  test("can do nothing that cannot be undone", () => {
    const party = away(new Party().bring("Ann", "Kit").deal().finish(), "Ann");
    const { room } = party;
    const attempts = [
      ["start-afresh"],
      ["set-deck", { deck: null }],
      ["dismiss-watchers"],
      ...["Ann", "Cy", "Kit"].map((who) => ["remove", on(party, who)]),
      ["sit-out", on(party, "Cy", { out: true })],
      ...["Ann", "Kit"].map((who) => ["rename", on(party, who, { name: "Rude" })]),
    ];
    expect(attempts.map((attempt) => party.try("Ben", ...attempt))).toEqual(attempts.map(() => "not-host"));
    expect(party.room).toBe(room);
    party.race();
    expect([party.try("Ben", "end-race"), party.try("Ben", "to-lobby")]).toEqual(["not-host", "not-host"]);
    expect([party.do("Ben", "leave").view.phase, party.host]).toEqual(["playing", "Cy"]);
  });

  test("can hand over the standing in, but not the room", () => {
    const party = away(new Party(), "Ann");
    expect(roles(party.do("Ben", "make-host", on(party, "Cy")))).toEqual(["Cy", "Ann"]);
  });

  test("can abandon a game once all its players are long gone", () => {
    const party = away(new Party(undefined, { game: "matchstix" }).deal({ version: "solitary" }), "Ann");
    expect([party.try("Ben", "to-lobby"), party.wait(5 * MINUTE).try("Ben", "to-lobby")]).toEqual([
      "not-host",
      undefined,
    ]);
  });

  test.each(["Ann", "Cy"])("only lends a seat: the device of %s takes it back, in a locked room too", (who) => {
    const party = away(new Party(), "Ann", "Cy");
    const seat = party.ids[who];
    party.do("Ben", "lock", { locked: true }).admit("Ben", "Thief", who, who);
    if (who !== "Ann") party.do("Ben", "make-host", on(party, "Thief"));
    expect([party.ids.Thief, party.try("Thief", "start-afresh")]).toEqual([seat, "not-host"]);
    expect([party.join(who), party.ids[who], party.join("Thief")]).toEqual([undefined, seat, "locked"]);
    party.join("Ann");
    expect(roles(party)).toEqual(["Ann", "Ann"]);
  });

  test("cannot add an absent player's points to their own", () => {
    const party = away(new Party().deal().finish(), "Ann", "Cy");
    party.do("Ben", "claim", on(party, "Cy"));
    expect(party.try("Ben", "give-seat", on(party, "Cy", { to: party.ids.Ben }))).toBe("not-host");
  });
});

describe("the room has a new owner", () => {
  test("when its owner hands it over", () => {
    const party = new Party();
    party.do("Ann", "make-host", on(party, "Cy"));
    expect([...roles(party), party.try("Ann", "lock", { locked: true })]).toEqual(["Cy", "Cy", "not-host"]);
  });

  test("when its owner leaves, which ends the game", () => {
    const party = new Party().deal().do("Ann", "leave");
    party.join("Ann");
    expect([...roles(party), party.view.phase]).toEqual(["Ben", "Ben", "table"]);
  });
});

test("the owner gets into a room that others have filled and locked before they came", () => {
  const party = new Party(["Ann"]);
  party.room = { ...party.room, members: [] };
  for (let count = 0; count < 100; count++) party.join(`Pupil ${count}`);
  party.do("Pupil 0", "lock", { locked: true });
  expect([party.join("Ann"), ...roles(party)]).toEqual([undefined, "Ann", "Ann"]);
});
