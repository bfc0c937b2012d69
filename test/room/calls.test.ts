import { describe, expect, test } from "vitest";
import { wakeAt } from "../../src/room/apply.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const call = (party, by, whom) => party.try(by, "call", { member: party.ids[whom] });
const sittingOut = (party) => party.view.members.filter(({ out }) => out).map(({ name }) => name);

function called(party, by, whom) {
  return party.wait(MINUTE).do(by, "call", { member: party.ids[whom] });
}

describe("an idle player", () => {
  const bensTurn = () => new Party().deal(undefined, "Ben");

  test("can be called a minute after their last move, and the minute itself wakes nothing", () => {
    const party = bensTurn()
      .wait(30 * SECOND)
      .flip(0);
    expect([party.game.callableAt, party.view.callableAt]).toEqual([party.now + MINUTE, undefined]);
    expect(wakeAt(party.room)).toBe(party.now + 24 * 60 * MINUTE);
    expect(call(party.wait(MINUTE - 1), "Cy", "Ben")).toBe("too-soon");
    expect(call(party.wait(1), "Cy", "Ben")).toBeUndefined();
    expect(party.view.call).toEqual({ member: party.ids.Ben, by: party.ids.Cy, until: party.now + 20 * SECOND });
  });

  test("is the only one who can be called, and only by another player", () => {
    const party = bensTurn();
    party.join("Di");
    party.do("Cy", "sit-out", { member: party.ids.Cy, out: true }).wait(MINUTE);
    expect(call(party, "Ben", "Ann")).toBe("no-such-member");
    expect(["Ben", "Cy", "Di"].map((by) => call(party, by, "Ben"))).toEqual(Array(3).fill("not-seated"));
  });

  test("is left to the clock, if there is one", () => {
    const party = new Party(undefined, { game: "matchstix" }).deal({ version: "plus", clock: 120 }, "Ben");
    expect([call(party.wait(MINUTE), "Cy", "Ben"), party.game.callableAt]).toEqual(["no-such-member", undefined]);
  });

  test("sits out after 20 s with no answer, however many call, and can come back", () => {
    const party = called(bensTurn(), "Cy", "Ben").wait(20 * SECOND - 1);
    expect([call(party, "Ann", "Ben"), party.do("Cy", "answer").active]).toEqual([undefined, "Ben"]);
    expect([sittingOut(party.wait(1)), party.active, party.host]).toEqual([["Ben"], "Cy", "Ann"]);
    expect(party.view.call).toBeUndefined();
    expect(sittingOut(party.do("Ben", "sit-out", { member: party.ids.Ben, out: false }))).toEqual([]);
  });

  test.each([
    ["a tap", (party) => party.do("Ben", "answer")],
    ["a move", (party) => party.flip(0)],
  ])("answers with %s", (_, answer) => {
    const party = answer(called(bensTurn(), "Cy", "Ben").wait(19 * SECOND)).wait(MINUTE);
    expect([party.view.call, party.active, sittingOut(party)]).toEqual([undefined, "Ben", []]);
  });

  test("has a minute longer after each answer, up to five, until their turn is over", () => {
    const party = bensTurn();
    for (const minutes of [1, 2, 3, 4, 5, 5]) {
      expect(call(party.wait(minutes * MINUTE - 1), "Cy", "Ben")).toBe("too-soon");
      party.wait(1).do("Cy", "call", { member: party.ids.Ben }).do("Ben", "answer");
    }
    expect(party.passTurn().game.callableAt).toBe(party.now + MINUTE);
  });

  test.each([
    ["a restart", (party) => party.outage(MINUTE) && ["Ann", "Ben", "Cy"].map((who) => party.join(who))],
    ["a pause", (party) => party.do("Ann", "pause", { paused: true })],
    ["their phone going dark", (party) => party.drop("Ben")],
    ["the others leaving", (party) => party.drop("Ann").do("Cy", "leave")],
  ])("is not sat out by a call that is overtaken by %s", (_, overtake) => {
    const party = called(bensTurn(), "Cy", "Ben");
    overtake(party);
    expect([sittingOut(party.wait(30 * SECOND)), party.view.call]).toEqual([[], undefined]);
  });

  test("who is a guest is answered for by their owner, and otherwise the whole device sits out", () => {
    const party = new Party().bring("Ben", "Kit").deal(undefined, "Kit");
    expect(call(party.wait(MINUTE), "Ben", "Kit")).toBe("not-seated");
    expect(called(party, "Cy", "Kit").do("Ben", "answer").view.call).toBeUndefined();
    expect(sittingOut(called(party.wait(MINUTE), "Cy", "Kit").wait(20 * SECOND))).toEqual(["Ben", "Kit"]);
  });
});

describe("an idle host", () => {
  test.each([
    ["in the lobby", () => new Party()],
    ["at the table", () => new Party().do("Ann", "start")],
    ["on their turn", () => new Party().deal(undefined, "Ann")],
    ["at the final count", () => new Party().deal().finish()],
    ["in Solitary", () => new Party(undefined, { game: "matchstix" }).deal({ version: "solitary" })],
  ])("%s loses the role to whoever has been here longest", (_, start) => {
    const party = start();
    const { phase } = party.view;
    expect(call(party.wait(MINUTE - 1), "Cy", "Ann")).toBe("too-soon");
    called(party, "Cy", "Ann").wait(20 * SECOND);
    expect([party.host, sittingOut(party), party.view.phase]).toEqual(["Ben", ["Ann"], phase]);
  });

  test("is not succeeded by someone who sits out", () => {
    const party = new Party();
    party.do("Ben", "sit-out", { member: party.ids.Ben, out: true });
    expect(called(party, "Cy", "Ann").wait(20 * SECOND).host).toBe("Cy");
  });

  test("has a minute from when someone is waiting, and from whatever they last did", () => {
    const party = new Party(["Ann"]).wait(10 * MINUTE);
    expect(party.view.callableAt).toBeUndefined();
    party.join("Ben");
    expect(party.view.callableAt).toBe(party.now + MINUTE);
    expect(party.wait(59 * SECOND).do("Ann", "add-bot", { level: "easy" }).view.callableAt).toBe(party.now + MINUTE);
  });
});
