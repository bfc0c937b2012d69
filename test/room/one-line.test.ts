// One person is one line in the standings, and the host can reach every line.
import { describe, expect, test } from "vitest";
import { lastGameMessage } from "../../src/room/results.ts";
import { MINUTE, Party, SECOND } from "./party.ts";
import { Racers, racing } from "./racers.ts";

const on = (party, who, more) => ({ member: party.ids[who], ...more });
const standings = ({ view }) => view.evening.standings.map(({ name, points, wins }) => `${name} ${points} ${wins}`);
const give = (party, whose, to) => party.do("Ann", "give-seat", on(party, whose, { to: party.ids[to] }));
/** Ben has won a game, and the room is back in its lobby. */
const afterBensWin = (party = new Party()) => party.deal(undefined, "Ben").finish().do("Ann", "to-lobby");
const allThatIsShown = (party) =>
  JSON.stringify([party.view, party.game, lastGameMessage(party.room, null, party.now)]);

describe("someone who comes back", () => {
  test.each([
    ["an hour later", (party) => party.drop("Ben").wait(60 * MINUTE)],
    ["after leaving", (party) => party.do("Ben", "leave")],
  ])("on another phone, %s, is offered their place and has their points", (_, go) => {
    const party = go(afterBensWin());
    party.join("Spare", "Ben");
    expect(party.view.former).toMatchObject([{ id: party.ids.Ben, name: "Ben" }]);
    give(party.do("Spare", "claim", on(party, "Ben")), "Ben", "Spare");
    expect([party.names, standings(party)]).toEqual([
      ["Ann", "Ben", "Cy"],
      ["Ben 3 1", "Ann 1 0", "Cy 1 0"],
    ]);
  });

  test.each(["deal", "race"])("and asks for their seat just before a %s has one seat, and it is theirs", (start) => {
    const party = afterBensWin().do("Ben", "leave");
    party.join("Spare", "Ben");
    party.do("Spare", "claim", on(party, "Ben"))[start]();
    expect(give(party, "Ben", "Spare").seated).toEqual(["Ann", "Ben", "Cy"]);
    expect(party.member("Ben").present).toBe(true);
  });

  test("and plays a game as a newcomer becomes one line at its final count, with that game counted once", () => {
    const party = afterBensWin()
      .drop("Ben")
      .wait(10 * SECOND);
    party.join("Spare", "Ben");
    party.deal(undefined, "Spare").finish();
    give(party.do("Spare", "claim", on(party, "Ben")), "Ben", "Spare");
    expect(standings(party)).toEqual(["Ben 7 2", "Ann 2 0", "Cy 2 0"]);
    expect(allThatIsShown(party)).not.toContain("Ben 2");
    expect(party.deal().finish().room.members).toHaveLength(3);
  });

  test("as a guest on a friend's phone, or with a phone after being a guest, has their points", () => {
    const party = afterBensWin(new Party().bring("Cy", "Kit")).do("Ben", "leave");
    party.bring("Cy", "Benny").do("Cy", "claim", on(party, "Ben", { guest: party.ids.Benny }));
    expect(give(party, "Ben", "Benny").member("Ben")).toMatchObject({ guestOf: party.ids.Cy, present: true });

    party.do("Cy", "remove", on(party, "Kit")).join("Phone", "Kit");
    give(party.do("Phone", "claim", on(party, "Kit")), "Kit", "Phone");
    expect([party.member("Kit").guestOf, party.member("Kit").present]).toEqual([undefined, true]);
    expect(standings(party)).toEqual(["Ben 4 1", "Ann 1 0", "Cy 1 0", "Kit 1 0"]);
  });

  test("does not have a picture that someone else took meanwhile, and keeps one that the standings show", () => {
    const party = new Party().do("Ben", "set-mark", { mark: "red star" }).do("Ben", "leave");
    party.do("Cy", "set-mark", { mark: "red star" }).join("Ben");
    expect(party.view.members.map(({ mark }) => mark)).toEqual([undefined, undefined, "red star"]);
    afterBensWin(party).do("Cy", "leave");
    expect(party.try("Ben", "set-mark", { mark: "red star" })).toBe("mark-taken");
  });
});

test("a bot or a guest who is taken away and added again is there once", () => {
  const party = afterBensWin(new Party().bring("Cy", "Kit").do("Ann", "add-bot", { level: "easy" }));
  const { members } = party.view;
  party.do("Ann", "remove", { member: members.at(-1).id }).do("Cy", "remove", on(party, "Kit"));
  party.do("Ann", "add-bot", { level: "easy" }).do("Cy", "add-guest", { name: "kit" });
  expect([party.view.members, standings(afterBensWin(party)).length]).toEqual([members, 5]);
});

test("a race on a shared device names and scores those who play on it, and not a holder who only watches", () => {
  const party = new Racers().bring("Ben", "Kit", "Lou");
  party.do("Ben", "sit-out", on(party, "Ben", { out: true })).race();
  expect(party.game.teams).toEqual({ [party.ids.Ben]: [party.ids.Kit, party.ids.Lou] });
  expect(party.play("Ann").clear("Ben").do("Ann", "end-race").places).toEqual(["1 Kit", "1 Lou", "3 Ann"]);
  expect(standings(party)).toEqual(["Kit 2 1", "Lou 2 1", "Ann 1 0"]);
});

describe("someone who is removed", () => {
  test("leads no race, starts no closing clock, and leaves the win to the next", () => {
    const party = racing().clear("Ben").play("Cy");
    expect(party.do("Ann", "remove", on(party, "Ben")).game).toMatchObject({ progress: [0, 0, 1], deadline: null });
    expect([party.do("Ann", "end-race").places, standings(party)]).toEqual([["1 Cy"], ["Cy 1 1"]]);
    expect(allThatIsShown(party)).not.toContain("Ben");
  });

  test("at the final count leaves the podium, and the next has the win", () => {
    const party = new Party(["Ann", "Ben"]).deal(undefined, "Ben").finish();
    party.do("Ann", "remove", on(party, "Ben"));
    expect([party.game.result.places, standings(party)]).toEqual([
      [{ member: party.ids.Ann, score: 0, place: 1 }],
      ["Ann 1 1"],
    ]);
  });

  test("by mistake has their points again when they are let back in", () => {
    const party = afterBensWin();
    party.do("Ann", "remove", on(party, "Ben")).admit("Ann", "Ben");
    expect(standings(party)).toEqual(["Ben 3 1", "Ann 1 0", "Cy 1 0"]);
  });
});

test("a name that was left behind can be changed or removed, and its token then opens nothing", () => {
  const party = afterBensWin(new Party().bring("Ben", "Kit")).do("Ben", "rename", { name: "Rude" }).do("Ben", "leave");
  expect(standings(party.do("Ann", "rename", on(party, "Ben", { name: "Polite" })))[0]).toBe("Polite 4 1");
  expect(allThatIsShown(party.do("Ann", "remove", on(party, "Kit")))).not.toMatch(/Rude|Kit/);
  expect(allThatIsShown(party.do("Ann", "remove", on(party, "Ben")))).not.toContain("Polite");
  expect(party.join("Ben")).toBe("removed");
});

test("people who come and go without end cost nobody their points", () => {
  const party = afterBensWin().do("Ben", "leave").deal().finish();
  for (let count = 0; count < 320; count++) if (!party.join(`V${count}`)) party.do(`V${count}`, "leave");
  expect([party.room.members.length, standings(party).filter((line) => line.startsWith("Ben"))]).toEqual([
    300,
    ["Ben 3 1"],
  ]);
});
