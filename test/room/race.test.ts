import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { wakeAt } from "../../src/room/apply.ts";
import { recordMessage } from "../../src/room/views.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { MINUTE, SECOND, storeOver } from "./party.ts";
import { movesOn, Racers, racing, racingSticks } from "./racers.ts";

describe("the start", () => {
  test("comes after a count of three, and a move before it is refused", () => {
    const party = new Racers().do("Ann", "start").do("Ann", "deal", { options: { level: "easy" }, mode: "race" });
    const startedAt = party.now + 3 * SECOND;
    expect(party.game).toMatchObject({ kind: "race", status: "starting", deadline: startedAt, progress: [0, 0, 0] });
    expect(party.wait(3 * SECOND - 1).tryMove("Ben", { card: 0 })).toBe("wrong-phase");
    expect(party.wait(1).game).toMatchObject({ status: "playing", deadline: null, startedAt, goal: 10 });
    expect(party.board("Ben")).toMatchObject({ kind: "match-maker", status: "playing", active: party.ids.Ben });
  });

  test("gives everyone the same pictures in places of their own, or the same figure and pack", () => {
    const party = racing();
    const [ann, ben] = ["Ann", "Ben"].map((who) => party.stateOf(who).cards);
    expect(ann).not.toEqual(ben);
    expect(ann.toSorted()).toEqual(ben.toSorted());
    const sticks = racingSticks();
    expect(sticks.stateOf("Ann").packs).toEqual(sticks.stateOf("Cy").packs);
  });

  test("seats no guest and nobody who sits out, and a latecomer watches", () => {
    const party = new Racers().bring("Ben", "Kit");
    for (const who of ["Ben", "Cy"]) party.do(who, "sit-out", { member: party.ids[who], out: true });
    party.race().join("Late");
    expect(party.play("Ben").seated).toEqual(["Ann", "Ben"]);
    expect([party.board("Late"), party.tryMove("Late", { card: 0 })]).toEqual([undefined, "not-your-turn"]);
  });
});

describe("a move", () => {
  test("is told to its maker alone, in an answer that does not grow with the racers", () => {
    const answers = [2, 100].map((count) => {
      const party = racing(Array.from({ length: count }, (_, racer) => `P${racer}`)).play("P1");
      const [first, second] = party.sent.slice(-2);
      expect([first.everyone, first.paced, second.everyone, second.paced]).toEqual([null, false, null, true]);
      expect([...second.byPerson.keys()]).toEqual([party.ids.P1]);
      return second.byPerson.get(party.ids.P1);
    });
    expect(Object.keys(JSON.parse(answers[1]))).toEqual(["type", "now", "board", "events"]);
    expect(answers[1].length).toBeLessThan(answers[0].length + 20);
  });

  test.each([
    ["a second", racing, SECOND],
    ["three seconds among Tiny's few cards", () => new Racers().race({ level: "tiny" }), 3 * SECOND],
    ["three seconds in Matchstix", racingSticks, 3 * SECOND],
  ])("that misses locks that board for %s, and needs no alarm to free it", (_, start, lock) => {
    const party = start().play("Ann", false);
    const { status, deadline, turn, next } = party.board("Ann");
    expect([status, deadline, party.board("Ben").status]).toEqual(["showing-miss", party.now + lock, "playing"]);
    expect(wakeAt(party.room)).toBeGreaterThan(party.now + MINUTE);
    const [move] = movesOn(party.stateOf("Ann"), false);
    expect(party.wait(lock - 1).tryMove("Ann", move)).toBe("illegal-move");
    expect(party.wait(1).board("Ann")).toEqual(next);
    expect([turn - 1, turn].map((turn) => party.try("Ann", "move", { turn, move }))).toEqual(["stale", undefined]);
  });

  test("reads and writes one row, however many boards there are", () => {
    const party = racing(Array.from({ length: 100 }, (_, racer) => `P${racer}`));
    const store = storeOver({});
    new RoomStore(store).save(party.room);
    store.written.length = 0;
    const woken = new RoomStore(store);
    const before = woken.load(party);
    party.room = before;
    party.do("P7", "move", { turn: before.stage.deal, move: { card: 0 } });
    woken.save(party.room, before);
    expect([store.read, store.written]).toEqual([["room", "board:1:m8"], ["board:1:m8"]]);
  });

  test("takes no hint", () => {
    const party = racingSticks();
    expect(party.tryMove("Ann", { hint: true })).toBe("illegal-move");
    party.tryMove("Ann", { ...movesOn(party.stateOf("Ann"), false)[0], hinted: true });
    expect(party.board("Ann")).toMatchObject({ status: "showing-miss", hints: 0, goal: 5 });
  });

  test("from one game cannot land in the next, and a board takes no more than 5,000", () => {
    const party = racing().score("Ann", 9);
    const { turn } = party.board("Ann");
    expect(party.do("Ann", "end-race").race().board("Ann").turn).toBeGreaterThan(turn);
    party.boardOf("Ann").moves = 4999;
    expect([0, 1].map((card) => party.tryMove("Ann", { card }))).toEqual([undefined, "illegal-move"]);
  });
});

describe("the end", () => {
  test.each([
    [10 * SECOND, 30 * SECOND],
    [50 * SECOND, 50 * SECOND],
    [9 * MINUTE, MINUTE],
  ])("a first finisher after %i ms leaves the others %i ms", (time, left) => {
    const party = racing().wait(time).clear("Ben");
    expect(party.game).toMatchObject({ times: [null, time, null], deadline: party.now + left });
    expect(JSON.parse(party.sent.at(-1).everyone).game.deadline).toBe(party.now + left);
    expect([party.board("Ben").status, party.tryMove("Ben", { card: 0 })]).toEqual(["over", "not-your-turn"]);
    expect([party.wait(left - 1).view.phase, party.wait(1).view.phase]).toEqual(["playing", "over"]);
  });

  test("places finishers by time, and the rest by progress and then fewer slips, and equals alike", () => {
    const party = racing(["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]);
    party.play("Gus", false).play("Ann", false).wait(SECOND).score("Ann", 3).score("Ben", 3).score("Cy", 3);
    party.score("Di", 4).clear("Gus").clear("Flo").wait(1).clear("Ed").do("Ann", "end-race");
    expect(party.places).toEqual(["1 Flo", "1 Gus", "3 Ed", "4 Di", "5 Ben", "5 Cy", "7 Ann"]);
    expect(party.game.result.places.at(-1)).toMatchObject({ score: 3, slips: 1, time: null });
  });

  test("comes after ten minutes if nobody finishes", () => {
    const party = racing().play("Cy");
    expect(party.wait(10 * MINUTE - 1).game.status).toBe("playing");
    expect(party.wait(1).places).toEqual(["1 Cy"]);
  });

  test.each([
    ["finishes", (party) => party.wait(1).clear("Ben")],
    ["leaves", (party) => party.do("Ben", "leave")],
    ["sits out", (party) => party.do("Ben", "sit-out", { member: party.ids.Ben, out: true })],
  ])("comes when the last racer %s", (_, go) => {
    const party = racing(["Ann", "Ben"]).play("Ben").clear("Ann");
    expect(party.view.phase).toBe("playing");
    expect(go(party).places).toEqual(["1 Ann", "2 Ben"]);
  });

  test("is the host's alone to call, and a host who leaves ends a race as any game, with no result", () => {
    const party = racing();
    expect(party.try("Ben", "end-race")).toBe("not-host");
    expect(party.do("Ann", "leave").view).toMatchObject({ phase: "table", mode: "race", notice: { name: "Ann" } });
    expect(JSON.parse(party.sent.at(-1).byPerson.get(party.ids.Cy))).toMatchObject({ game: null, board: null });
    expect([party.deal().try("Ben", "end-race"), party.view.mode]).toEqual(["wrong-phase", undefined]);
  });

  test.each([racing, racingSticks])("gives each racer a replay of their own board, finished or not", (start) => {
    const party = start()
      .wait(SECOND)
      .play("Ben", false)
      .wait(3 * SECOND)
      .score("Ben", 2)
      .clear("Ann");
    expect(recordMessage(party.room, party.ids.Ann).type).toBe("refused");
    party.wait(SECOND).do("Ann", "end-race");
    const rules = GAMES[party.room.game];
    for (const who of ["Ann", "Ben", "Cy"]) {
      const { players, record } = decodeReplay(encodeReplay(recordMessage(party.room, party.ids[who]))).finished;
      expect([players.map(({ name }) => name), record.unfinished]).toEqual([[who], who === "Ann" ? undefined : true]);
      const steps = rules.replay(v.parse(rules.recordSchema, record), [party.ids[who]]);
      expect(steps.at(-1).state).toEqual(party.stateOf(who));
    }
    const { startedAt, endedAt } = recordMessage(party.room, party.ids.Ann);
    expect([endedAt - startedAt, recordMessage(party.room, null).type]).toEqual([party.game.times[0], "refused"]);
  });
});

describe("nobody loses time", () => {
  const pause = (party, paused = true) => party.do("Ann", "pause", { paused });

  test("to a pause, which stops a lock and the closing clock, and shows no miss to study", () => {
    const party = racing()
      .wait(5 * SECOND)
      .clear("Ann")
      .play("Ben", false)
      .wait(400);
    expect(pause(party).game).toMatchObject({ status: "paused", pausedBy: party.ids.Ann, deadline: null });
    expect([party.board("Ben").up, party.wait(5 * MINUTE).tryMove("Cy", { card: 0 })]).toEqual([[], "wrong-phase"]);
    expect(pause(party, false).game.deadline).toBe(party.now + 30 * SECOND - 400);
    expect(party.board("Ben")).toMatchObject({ status: "showing-miss", deadline: party.now + 600 });
    expect(party.wait(600).clear("Cy").game.times).toEqual([5 * SECOND, null, 6 * SECOND]);
  });

  test("and a paused hand of Matchstix is face down", () => {
    const party = pause(racingSticks());
    expect(party.board("Ben").hands).toEqual([{ member: party.ids.Ben, count: 5 }]);
    expect(pause(party, false).board("Ben").hands[0].cards).toHaveLength(5);
  });

  test("to an outage, after which the race waits for everyone who was there, but no more than ten seconds", () => {
    const party = racing()
      .wait(2 * SECOND)
      .play("Ben")
      .outage(20 * MINUTE);
    party.join("Ann");
    party.wait(3 * SECOND).join("Ben");
    expect([party.game.status, party.tryMove("Ann", { card: 0 })]).toEqual(["paused", "wrong-phase"]);
    party.join("Cy");
    expect(party.clear("Ben").game.times[1]).toBe(2 * SECOND);

    party.outage(SECOND).join("Ann");
    expect([party.wait(10 * SECOND - 1).game.status, party.wait(1).game.status]).toEqual(["paused", "playing"]);
    expect(party.game.deadline).toBe(party.now + 30 * SECOND);
  });

  test("to being cut off with all the others, and no bot runs on meanwhile", () => {
    const party = new Racers(["Ann"]).do("Ann", "add-bot", { level: "hard" }).race();
    const { progress } = party.wait(5 * SECOND).drop("Ann").game;
    party.wait(20 * MINUTE).join("Ann");
    expect(party.game.progress).toEqual(progress);
    expect(party.clear("Ann").game.times[0]).toBe(5 * SECOND);
  });

  test("and a seat that is taken back brings its board", () => {
    const party = racing()
      .score("Ben", 4)
      .drop("Ben")
      .wait(10 * SECOND);
    party.join("Spare");
    party.do("Spare", "claim", { member: party.ids.Ben });
    expect(party.board("Spare")).toBeUndefined();
    party.do("Ann", "give-seat", { member: party.ids.Ben, to: party.ids.Spare });
    expect(party.play("Ben").game.progress).toEqual([0, 5, 0]);
  });
});
