import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { wakeAt } from "../../src/room/apply.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const TIMED = { level: "easy", clock: "normal" };
const pause = (party, who = "Ann") => party.do(who, "pause", { paused: true });
const resume = (party, who = "Ann") => party.do(who, "pause", { paused: false });

test("only the host pauses or resumes, and only a game that is being played", () => {
  const party = new Party();
  expect(party.try("Ann", "pause", { paused: true })).toBe("wrong-phase");
  expect(party.deal().try("Ben", "pause", { paused: true })).toBe("not-host");
  expect(pause(party).try("Ben", "pause", { paused: false })).toBe("not-host");
  expect(resume(party).finish().try("Ann", "pause", { paused: true })).toBe("wrong-phase");
});

test("a pause says whose it is, takes no move, runs no clock and sets no alarm", () => {
  const party = pause(new Party().deal(TIMED, "Ben"));
  const { game, now } = party;
  expect(game).toMatchObject({
    status: "paused",
    pausedBy: party.ids.Ann,
    pausedAt: now,
    active: null,
    deadline: null,
  });
  expect(party.try("Ben", "move", { turn: game.turn, move: { card: 0 } })).toBe("wrong-phase");
  expect(wakeAt(party.room)).toBe(now + 24 * 60 * MINUTE);
  expect([party.wait(60 * MINUTE).game, party.events]).toEqual([game, []]);
});

test.each([
  [12 * SECOND, 18 * SECOND],
  [29 * SECOND, 5 * SECOND],
])("a clock paused after %i ms resumes with %i, however often either is asked", (used, left) => {
  const party = new Party().deal(TIMED, "Ben").wait(used);
  resume(pause(pause(party).wait(MINUTE)).wait(MINUTE));
  expect(resume(party).game).toMatchObject({ status: "playing", deadline: party.now + left, pausedFor: 2 * MINUTE });
  expect([party.active, party.game.pausedBy]).toEqual(["Ben", undefined]);
});

test("a bot waits for the end of a pause", () => {
  const party = pause(new Party(["Ann"]).do("Ann", "add-bot", { level: "easy" }).deal(TIMED, "Flint"));
  expect(party.wait(MINUTE).events).toEqual([]);
  expect(resume(party).wait(1300).events).toHaveLength(1);
});

test("a miss shows afterwards for only what was left of its time", () => {
  const party = resume(pause(new Party().deal(TIMED, "Ben").miss().wait(SECOND)).wait(MINUTE));
  expect([party.wait(499).game.status, party.wait(1).active]).toEqual(["showing-miss", "Cy"]);
});

test("the score sheet between rounds keeps what was left of its time", () => {
  const party = new Party(["Ann", "Ben"], { game: "matchstix" }).deal({ version: "standard", rounds: 2 });
  while (party.game.status === "playing") {
    const move = GAMES.matchstix.randomMove(party.room.stage.state, party.random);
    party.do(party.active, "move", { turn: party.game.turn, move });
  }
  resume(pause(party.wait(6 * SECOND)).wait(MINUTE));
  expect(party.game).toMatchObject({ status: "between-rounds", deadline: party.now + 2 * SECOND });
});

test("a wait for a phone starts afresh", () => {
  const party = new Party().deal(TIMED, "Ben").drop("Ben");
  resume(pause(party.wait(25 * SECOND)).wait(MINUTE));
  expect(party.game).toMatchObject({ status: "waiting", called: [party.ids.Ben], deadline: party.now + 20 * SECOND });
});

test("someone who leaves in a pause is skipped at its end, and the next player has a whole clock", () => {
  const party = pause(
    new Party()
      .deal(TIMED, "Ben")
      .flip(0)
      .wait(20 * SECOND),
  ).do("Ben", "leave");
  expect(party.game.up).toHaveLength(1);
  expect(resume(party).game).toMatchObject({ up: [], active: party.ids.Cy, deadline: party.now + 30 * SECOND });
});

test("a pause lasts through a restart, and through everyone going and coming back", () => {
  const party = pause(new Party().deal(TIMED, "Ben").wait(10 * SECOND));
  party.outage(MINUTE).wait(MINUTE);
  for (const who of ["Ann", "Ben", "Cy"]) party.join(who);
  expect(party.game).toMatchObject({ status: "paused", pausedBy: party.ids.Ann });
  expect(resume(party).game).toMatchObject({ deadline: party.now + 20 * SECOND, pausedFor: 2 * MINUTE });
});

test("resuming with nobody to play leaves the game waiting for them", () => {
  const party = new Party(["Ann"]).deal(TIMED);
  party.do("Ann", "sit-out", { member: party.ids.Ann, out: true }).wait(MINUTE);
  const { game } = party;
  expect(resume(pause(party).wait(MINUTE)).game).toEqual(game);
});

test.each([
  ["hands over", (party) => party.do("Ann", "make-host", { member: party.ids.Ben })],
  ["drops", (party) => party.drop("Ann").wait(2 * MINUTE)],
  [
    "does not answer",
    (party) =>
      party
        .wait(MINUTE)
        .do("Cy", "call", { member: party.ids.Ann })
        .wait(20 * SECOND),
  ],
])("when a host who paused %s, the next host can resume", (_, go) => {
  const party = go(pause(new Party().deal(TIMED, "Cy")));
  expect(party.game.pausedBy).toBe(party.ids.Ann);
  expect(resume(party, "Ben").active).toBe("Cy");
});
