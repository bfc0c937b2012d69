import { describe, expect, test } from "vitest";
import { applyJoin } from "../../src/room/apply.ts";
import { roomView } from "../../src/room/views.ts";
import { Apart } from "./apart.ts";
import { Party, SECOND } from "./party.ts";
import { Racers, racing, racingSticks } from "./racers.ts";

const setHelp = (party, by, who, help) => party.do(by, "set-help", { member: party.ids[who], help });
const litFor = (party, ...people) => people.map((who) => party.seenBy(who).game.lit?.length);

describe("the switch", () => {
  test("is for a player, their holder and the host, and everyone sees it", () => {
    const party = new Party().bring("Ben", "Kit").do("Ann", "add-bot", { level: "easy" });
    const reasonOf = (by, member) => party.try(by, "set-help", { member, help: 1 });
    const { Ben, Cy, Kit } = party.ids;
    expect([reasonOf("Cy", Kit), reasonOf("Ann", party.view.members[4].id)]).toEqual(["not-host", "no-such-member"]);
    expect([reasonOf("Ben", Kit), reasonOf("Ben", Ben), reasonOf("Ann", Cy)]).toEqual(Array(3).fill(undefined));
    setHelp(setHelp(party, "Ann", "Kit", 2), "Cy", "Cy", 0);
    expect(party.view.members.map(({ help }) => help)).toEqual([undefined, 1, undefined, 2, undefined]);
  });

  test("comes with a newcomer or a guest, and coming back does not undo what the room has", () => {
    const party = new Party().do("Ann", "add-guest", { name: "Kit", help: 2 });
    const arriving = (token) => roomView(applyJoin(party.room, { token, name: "Di", help: 1 }, party).room).members;
    expect(arriving("token-of-Di").map(({ help }) => help ?? 0)).toEqual([0, 0, 0, 2, 1]);
    party.drop("Ben");
    expect(arriving("token-of-Ben")[1].help).toBeUndefined();
  });

  test("stays with a seat that goes to another device, and so do its lights", () => {
    const party = setHelp(new Party().deal(undefined, "Ben"), "Ann", "Ben", 1).flip(0);
    const { lit } = party.seenBy("Ben").game;
    party
      .drop("Ben")
      .wait(11 * SECOND)
      .join("Spare");
    party.do("Spare", "claim", { member: party.ids.Ben });
    party.do("Ann", "give-seat", { member: party.ids.Ben, to: party.ids.Spare });
    expect([lit.length, party.seenBy("Ben").game.lit]).toEqual([3, lit]);
  });
});

describe("in turns", () => {
  test("a shared device has lights only in the helped seat's turn, and its clock is no longer for them", () => {
    const party = setHelp(new Party(["Ann", "Ben"]).bring("Ben", "Kit"), "Ben", "Kit", 1);
    party.deal({ level: "easy" }, "Ben").flip(0);
    expect(litFor(party, "Ann", "Ben")).toEqual([undefined, undefined]);
    party.deal({ level: "easy" }, "Kit").flip(0);
    expect([...litFor(party, "Ann", "Ben"), party.game.deadline - party.now]).toEqual([undefined, 3, 30 * SECOND]);
  });

  test("help that is given in the middle of a turn lights at once, and a pause only hides it", () => {
    const party = setHelp(new Party().deal(undefined, "Ben").flip(0), "Ann", "Ben", 2);
    const { lit } = JSON.parse(party.sent.at(-1).byPerson.get(party.ids.Ben)).game;
    expect(litFor(party.do("Ann", "pause", { paused: true }), "Ben")).toEqual([undefined]);
    expect([lit.length, party.do("Ann", "pause", { paused: false }).seenBy("Ben").game.lit]).toEqual([2, lit]);
  });

  test("a game is not helped by a switch that lit nothing", () => {
    const party = setHelp(setHelp(new Party().deal(), "Ann", "Ben", 2), "Ann", "Ben", 0);
    expect(party.finish().game.helped).toBeUndefined();
  });
});

describe("in a race", () => {
  test("only the helped board has lights", () => {
    const party = setHelp(racing(), "Ann", "Ben", 1);
    for (const who of ["Ann", "Ben"]) party.tryMove(who, { card: 0 });
    expect(["Ann", "Ben"].map((who) => party.board(who).lit?.length)).toEqual([undefined, 3]);
  });

  test("a shared board has the most help that any of its players has, for as long as they play", () => {
    const party = setHelp(setHelp(new Racers().bring("Ben", "Kit"), "Ben", "Kit", 2), "Ben", "Ben", 1).race();
    party.tryMove("Ben", { card: 0 });
    expect(party.board("Ben").lit).toHaveLength(2);
    expect(party.do("Ben", "sit-out", { member: party.ids.Kit, out: true }).board("Ben").lit).toHaveLength(3);
  });

  test("a pause covers a lit card with the rest of the hand", () => {
    const party = setHelp(racingSticks(), "Ben", "Ben", 2);
    expect(party.board("Ben").lit.stick).toHaveLength(3);
    expect(party.do("Ann", "pause", { paused: true }).board("Ben").lit).toBeUndefined();
  });
});

describe("a result says who had lights, though their switch is off again", () => {
  const helpedIn = (party) =>
    party.game.result.places.flatMap(({ member, helped }) => (helped ? party.who(member) : []));

  test("in turns", () => {
    const party = setHelp(new Party().deal(undefined, "Ben"), "Ben", "Ben", 2).match();
    expect(helpedIn(setHelp(party, "Ben", "Ben", 0).finish())).toEqual(["Ben"]);
  });

  test("in a race", () => {
    const party = setHelp(racing(), "Ben", "Ben", 2).play("Ben").play("Ann");
    expect(helpedIn(setHelp(party, "Ben", "Ben", 0).clear("Ben").do("Ann", "end-race"))).toEqual(["Ben"]);
  });

  test("any time, for as long as that go is their best", () => {
    const party = new Apart(["Ann", "Ben"], { practice: true }).go("Ann");
    setHelp(setHelp(party, "Ben", "Ben", 2).go("Ben", 3 * SECOND), "Ben", "Ben", 0).go("Ben", 4 * SECOND);
    expect(party.game.leaders.map(({ helped }) => helped)).toEqual([undefined, true]);
    expect(helpedIn(party.go("Ben", 2 * SECOND).do("Ann", "close"))).toEqual([]);
  });
});
