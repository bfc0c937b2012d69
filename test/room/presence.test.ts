import { describe, expect, test } from "vitest";
import { applyTime, wakeAt } from "../../src/room/apply.ts";
import { expiresAt } from "../../src/room/lasting.ts";
import { recordMessage } from "../../src/room/views.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

describe("leaving", () => {
  test("in the middle of a turn passes it at once, and what was flipped turns back", () => {
    const party = new Party().deal(undefined, "Ben").flip(0).do("Ben", "leave");
    expect([party.active, party.game.up]).toEqual(["Cy", []]);
  });

  test("is told apart from being removed, and from being away", () => {
    const party = new Party(["Ann", "Ben", "Cy", "Di"]).deal().do("Ben", "leave").drop("Di").wait(MINUTE);
    party.do("Ann", "remove", { member: party.ids.Cy });
    const absent = party.view.members.slice(1).map(({ id, name, colour, bot, out, ...attendance }) => attendance);
    expect(absent).toStrictEqual([
      { present: false, left: true },
      { present: false, removed: true },
      { present: false },
    ]);
  });

  test("while a miss is showing passes the turn once", () => {
    const party = new Party()
      .deal(undefined, "Ben")
      .miss()
      .do("Ben", "leave")
      .wait(2 * SECOND);
    expect([party.active, party.game.up]).toEqual(["Cy", []]);
  });

  test("skips a player's turns, their score stands, and coming back restores them", () => {
    const party = new Party().deal(undefined, "Ben").match().do("Ben", "leave").passTurn().passTurn();
    expect([party.active, party.game.scores[1].pairs]).toEqual(["Cy", 1]);
    party.join("Ben");
    expect(party.passTurn().passTurn().active).toBe("Ben");
  });

  test("by the host ends the game with no result, and the earliest-joined person present takes over", () => {
    const party = new Party()
      .drop("Ben")
      .wait(10 * SECOND)
      .deal()
      .do("Ann", "leave");
    const notice = { kind: "host-left", member: party.ids.Ann, name: "Ann" };
    expect([party.view.phase, party.game, party.host, party.view.notice]).toEqual(["table", null, "Cy", notice]);
    expect(party.deal().view.notice).toBeNull();
  });

  test("by the host is no longer told of once they are host again, or the room is back in the lobby", () => {
    const [alone, handedBack, inLobby] = [["Ann"], undefined, undefined].map((people) => {
      const party = new Party(people).deal().do("Ann", "leave");
      expect(party.view.notice.name).toBe("Ann");
      party.join("Ann");
      return party;
    });
    handedBack.do("Ben", "make-host", { member: handedBack.ids.Ann });
    inLobby.do("Ben", "to-lobby");
    expect([alone, handedBack, inLobby].map(({ view }) => view.notice)).toEqual([null, null, null]);
  });

  test("by the host outside a game only passes the role", () => {
    const party = new Party().deal().finish().do("Ann", "leave");
    expect([party.view.phase, party.host, party.view.notice]).toEqual(["over", "Ben", null]);
  });

  test("after handing over the role is like any player's", () => {
    const party = new Party().deal();
    party.do("Ann", "make-host", { member: party.ids.Cy }).do("Ann", "leave");
    expect([party.view.phase, party.host]).toEqual(["playing", "Cy"]);
  });

  test("by the last person leaves the role to the first to arrive", () => {
    const party = new Party(["Ann"]).do("Ann", "leave");
    expect(party.view.host).toBeNull();
    party.join("Ben");
    expect(party.host).toBe("Ben");
  });
});

describe("a dropped connection", () => {
  test("shows as away after 10 seconds, and is off the list after 5 minutes", () => {
    const party = new Party().drop("Ben");
    expect(party.wait(10 * SECOND - 1).member("Ben").present).toBe(true);
    expect(party.wait(1).member("Ben").present).toBe(false);
    expect(party.wait(290 * SECOND - 1).names).toContain("Ben");
    expect(party.wait(1).names).not.toContain("Ben");
  });

  test("makes the table wait 20 seconds with no flip clock, once, until they have reconnected", () => {
    const party = new Party().drop("Ben").wait(MINUTE).deal({ level: "medium" }, "Ann").passTurn();
    expect(party.game).toMatchObject({ status: "waiting", active: party.ids.Ben, deadline: party.now + 20 * SECOND });
    expect(party.wait(20 * SECOND).active).toBe("Cy");
    expect(party.passTurn().passTurn().active).toBe("Cy");
    expect(party.events.filter(({ auto }) => auto)).toEqual([]);

    party.join("Ben");
    party.drop("Ben").wait(10 * SECOND);
    expect(party.passTurn().passTurn().game.status).toBe("waiting");
  });

  test("that returns during the call has a fresh clock and a new turn number, with the first card still up", () => {
    const party = new Party()
      .deal({ level: "medium" }, "Ben")
      .flip(0)
      .drop("Ben")
      .wait(25 * SECOND);
    const { turn, up } = party.game;
    party.join("Ben");
    expect(party.game).toMatchObject({ status: "playing", up, deadline: party.now + 15 * SECOND, turn: turn + 1 });
  });

  test("of everyone seated pauses the game: no bot moves, no alarm repeats, and it resumes with a fresh clock", () => {
    const party = new Party(["Ann"]).do("Ann", "add-bot", { level: "hard" }).deal({ level: "easy" }, "Ann");
    party.join("Late");
    party.drop("Ann").wait(60 * MINUTE);
    expect(party.game).toMatchObject({ status: "paused", active: null, deadline: null });
    expect([party.events, wakeAt(party.room)]).toEqual([[], expiresAt(party.room)]);
    party.join("Ann");
    expect(party.game).toMatchObject({ status: "playing", active: party.ids.Ann, deadline: party.now + 30 * SECOND });
  });

  test("is noticed before a late alarm can play for its owner", () => {
    const party = new Party(["Ann"]).deal({ level: "easy" }).drop("Ann");
    expect(applyTime(party.room, { now: party.now + 60 * MINUTE, random: party.random }).events).toEqual([]);
  });
});

describe("a call", () => {
  const calledAtBensTurn = () =>
    new Party(["Ann", "Ben", "Cy", "Di", "Ed"]).deal(undefined, "Ann").drop("Ben", "Di", "Ed").wait(MINUTE).passTurn();
  const called = (party) => JSON.parse(party.sent.findLast(Boolean).everyone).game.called?.map((id) => party.who(id));

  test("is for all who are away, together and once", () => {
    const party = calledAtBensTurn();
    expect(called(party)).toEqual(["Ben", "Di", "Ed"]);
    expect([party.wait(20 * SECOND).active, called(party), party.passTurn().active]).toEqual(["Cy", undefined, "Ann"]);
  });

  test("goes on without someone who answers, and everyone is told", () => {
    const party = calledAtBensTurn().wait(5 * SECOND);
    party.join("Di");
    expect([called(party), party.game.deadline]).toEqual([["Ben", "Ed"], party.now + 15 * SECOND]);
    expect(party.wait(15 * SECOND).passTurn().active).toBe("Di");
  });

  test("that is cut short is not missed by the others", () => {
    const party = calledAtBensTurn().wait(SECOND);
    party.join("Ben");
    expect(called(party.wait(MINUTE).passTurn().passTurn())).toEqual(["Di", "Ed"]);
  });

  test("is not missed by someone who drops in the middle of it", () => {
    const party = calledAtBensTurn()
      .wait(9 * SECOND)
      .drop("Cy")
      .wait(11 * SECOND);
    expect([called(party), party.game.deadline]).toEqual([["Cy"], party.now + 20 * SECOND]);
  });
});

describe("with nobody to pass the turn to, a flipped card stays up", () => {
  const sitOut = (party, by, out) => party.do(by, "sit-out", { member: party.ids.Ben, out });
  const WAYS = {
    "just watching": [(party) => sitOut(party, "Ben", true), (party) => sitOut(party, "Ben", false)],
    "being sat out": [(party) => sitOut(party, "Ann", true), (party) => sitOut(party, "Ben", false)],
    leaving: [(party) => party.do("Ben", "leave"), (party) => party.join("Ben")],
    "a drop": [(party) => party.drop("Ben").wait(MINUTE), (party) => party.join("Ben")],
  };
  const annWatches = (party) => party.do("Ann", "sit-out", { member: party.ids.Ann, out: true });
  const benAlone = () => annWatches(new Party(["Ann", "Ben"])).deal();
  const benLastOfTwo = () => annWatches(new Party(["Ann", "Ben"]).deal(undefined, "Ben"));

  test.each(Object.keys(WAYS))("through %s and coming back", (way) => {
    for (const party of [benAlone(), benLastOfTwo()]) {
      const { up } = party.flip(0).game;
      for (const step of WAYS[way]) step(party);
      expect([party.game.status, party.active, party.game.up]).toEqual(["playing", "Ben", up]);
    }
  });

  test("until another player is back to take the turn", () => {
    const party = benLastOfTwo().flip(0).do("Ben", "leave").do("Ann", "sit-out", { member: "m1", out: false });
    expect([party.active, party.game.up]).toEqual(["Ann", []]);
  });
});

test("the time spent in pauses is added up, and is left out of a replay's", () => {
  const party = new Party(["Ann"]).deal().wait(5 * SECOND);
  const sitOut = (out) => party.do("Ann", "sit-out", { member: party.ids.Ann, out });
  const pause = () => [party.game.pausedAt, party.game.pausedFor];
  expect(pause()).toEqual([undefined, undefined]);
  const began = sitOut(true).now;
  party.wait(MINUTE).outage(MINUTE).join("Ann");
  expect(pause()).toEqual([began, undefined]);
  sitOut(false).drop("Ann").wait(MINUTE).join("Ann");
  expect(pause()).toEqual([undefined, 180 * SECOND]);
  const { startedAt, endedAt } = decodeReplay(encodeReplay(recordMessage(party.finish().room))).finished;
  expect(endedAt - startedAt).toBe(5 * SECOND);
});

describe("sitting out", () => {
  test("counts as gone until they are back, and a host keeps the controls", () => {
    const party = new Party().deal(undefined, "Ben");
    party
      .do("Ann", "sit-out", { member: party.ids.Ben, out: true })
      .do("Ann", "sit-out", { member: party.ids.Ann, out: true });
    expect([party.active, party.passTurn().active, party.host]).toEqual(["Cy", "Cy", "Ann"]);
    expect(party.do("Ben", "sit-out", { member: party.ids.Ben, out: false }).passTurn().active).toBe("Ben");
  });

  test("by everyone pauses the game, and refuses a deal", () => {
    const party = new Party(["Ann"]).do("Ann", "add-bot", { level: "easy" }).deal();
    expect(party.do("Ann", "sit-out", { member: party.ids.Ann, out: true }).game.status).toBe("paused");
    expect(
      party
        .do("Ann", "to-lobby")
        .do("Ann", "start")
        .try("Ann", "deal", { options: { level: "easy" } }),
    ).toBe("too-few-players");
  });
});
