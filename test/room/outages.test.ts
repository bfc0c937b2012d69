// The pure room's side of an outage. test/simulation/vanishing has how a live room finds out that it is in one.
import { describe, expect, test } from "vitest";
import { MINUTE, Party, SECOND } from "./party.ts";
import { Racers, racing } from "./racers.ts";

describe("in turns", () => {
  test("a restart costs nobody a flip, their turn, their time or their presence", () => {
    const party = new Party()
      .deal({ level: "medium" }, "Ben")
      .flip(0)
      .drop("Cy")
      .wait(9 * SECOND);
    const before = party.game;
    party
      .outage(60 * MINUTE)
      .wait(9 * SECOND)
      .join("Ben");
    expect(party.game).toEqual({ ...before, deadline: party.now + 15 * SECOND, pausedFor: 60 * MINUTE + 18 * SECOND });
    expect([party.host, party.view.members.map(({ present }) => present)]).toEqual(["Ann", [true, true, true]]);
  });

  test("the clock stops with the last player's connection, and a reload does not refill it", () => {
    const party = new Party(["Ann"]).deal({ level: "medium" }).wait(4 * SECOND);
    const { turn } = party.game;
    party
      .drop("Ann")
      .wait(9 * SECOND)
      .join("Ann");
    expect(party.game).toMatchObject({ status: "playing", turn, deadline: party.now + 11 * SECOND, up: [] });
  });

  test("a call does not run out while nobody can be heard", () => {
    const party = new Party().wait(MINUTE);
    party.do("Ben", "call", { member: party.ids.Ann }).wait(15 * SECOND);
    party
      .drop("Ann", "Ben", "Cy")
      .wait(6 * SECOND)
      .join("Ann");
    expect([party.host, party.member("Ann").out]).toEqual(["Ann", false]);
  });

  test("after a pause, a shared device has time to be passed on again", () => {
    const party = new Party(["Ann"], { game: "matchstix" }).bring("Ann", "Kit").deal({ version: "plus", clock: 30 });
    party.do("Ann", "lift-curtain", { turn: party.game.turn }).wait(20 * SECOND);
    for (const paused of [true, false]) party.do("Ann", "pause", { paused });
    expect(party.game.deadline).toBe(party.now + 30 * SECOND);
  });
});

describe("in a race", () => {
  test("the wait for the others runs from the first return", () => {
    const party = racing()
      .wait(5 * SECOND)
      .clear("Ann")
      .drop("Ann", "Ben", "Cy");
    party.wait(12 * SECOND).join("Ann");
    party.wait(SECOND).join("Ben");
    expect([party.wait(9 * SECOND - 1).game.status, party.wait(1).game.status]).toEqual(["paused", "playing"]);
    expect(party.game.deadline).toBe(party.now + 30 * SECOND);
  });

  test("someone who drops keeps the closing clock, and someone who was never there is not waited for", () => {
    const party = racing(["Ann", "Ben"]).clear("Ann").drop("Ben");
    party.wait(29 * SECOND).join("Ben");
    expect(party.clear("Ben").places).toEqual(["1 Ann", "2 Ben"]);
    party.drop("Ben").wait(MINUTE);
    expect(party.race().clear("Ann").places).toEqual(["1 Ann"]);
  });

  test("a miss that had turned back stays so after a restart", () => {
    const party = racing(["Ann"])
      .play("Ann", false)
      .outage(5 * SECOND);
    party.join("Ann");
    expect(party.board("Ann")).toMatchObject({ status: "playing", up: [], misses: 1 });
  });

  test("only those who made a move are placed", () => {
    const party = new Racers().drop("Cy").race().play("Ann", false).play("Ben", false).do("Ann", "end-race");
    expect(party.places).toEqual(["1 Ann", "1 Ben"]);
  });

  test("an end during the count gives nobody anything, and leaves the last game as it was", () => {
    const party = new Racers().deal().finish();
    const { evening, lastGame } = party.view;
    party.do("Ann", "deal", { options: { level: "easy" }, mode: "race" }).do("Ann", "end-race");
    expect([party.places, party.view.evening, party.view.lastGame]).toEqual([[], evening, lastGame]);
  });
});
