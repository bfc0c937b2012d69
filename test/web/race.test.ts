import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import choices from "../../web/games/match-maker/options.tsx";
import { anytimeOutcome } from "../../web/table/modes/anytime/leaders.tsx";
import { layOutTrack } from "../../web/table/modes/race/layout.ts";
import { describeShare, leavesPeopleOut } from "../../web/table/modes/race/offer.tsx";
import { highlightBetween, justAhead, standingsOf } from "../../web/table/modes/race/standings.ts";
import { secondsLeft } from "../../web/table/modes/race/time.ts";
import { describeTime } from "../../web/ui/stopwatch.ts";

const GOAL = 10;

/** `times` is by seat. Each racer's name is a letter. */
function standings(progress, times = {}, before = [], result = null) {
  const players = progress.map((_, seat) => ({ id: `${seat}`, name: String.fromCharCode(65 + seat) }));
  return standingsOf({ progress, times: progress.map((_, seat) => times[seat] ?? null), result }, players, [], before);
}

const order = (racers) => racers.map(({ player, place }) => `${place}${player.name}`).join(" ");

test("finishers are placed by time and the rest by progress, and those who are level share a place", () => {
  const racers = standings([4, 10, 7, 10, 4], { 1: 9000, 3: 8000 });
  expect(order(racers)).toBe("1D 2B 3C 4A 4E");
  expect(racers.map((racer) => justAhead(racers, racer)?.player.name)).toEqual([undefined, "D", "B", "C", "C"]);
});

test("whoever got there first stays ahead, until the result splits them by their slips", () => {
  const before = standings([2, 3]);
  expect(order(standings([3, 3], {}, before))).toBe("1B 1A");
  const places = [0, 1].map((seat) => ({ member: `${seat}`, place: seat + 1 }));
  expect(order(standings([3, 3], {}, before, { places }))).toBe("1A 2B");
});

test.for([
  ["the first match", [0, 0, 0], [1, 0, 0], {}, "leads A"],
  ["a leader who goes on", [2, 1, 0], [3, 1, 0], {}, null],
  ["drawing level", [1, 2, 0], [2, 2, 0], {}, null],
  ["passing the leader", [2, 2, 0], [2, 3, 0], {}, "leads B"],
  ["passing for second place", [5, 2, 1], [5, 2, 3], {}, null],
  ["the first to need one more", [8, 2, 0], [9, 2, 0], {}, "nearly A"],
  ["the second to need one more", [9, 8, 0], [9, 9, 0], {}, null],
  ["two finishers at once", [9, 9, 0], [10, 10, 0], { 0: 5001, 1: 5000 }, "first B"],
])("the call for %s", ([, from, to, times, expected]) => {
  const before = standings(from);
  const call = highlightBetween(before, standings(to, times, before), GOAL);
  expect(call && `${call.kind} ${call.racer.player.name}`).toBe(expected);
});

test("later finishers are called together, and nothing is said of those behind them", () => {
  const before = standings([10, 9, 9, 1], { 0: 1 });
  const after = standings([10, 10, 10, 1], { 0: 1, 1: 3, 2: 2 }, before);
  expect(highlightBetween(before, after, GOAL)).toMatchObject({
    kind: "home",
    racer: { seat: 2 },
    others: [{ seat: 1 }],
  });
  expect(highlightBetween(after, standings([10, 10, 10, 9], { 0: 1, 1: 3, 2: 2 }, after), GOAL)).toBe(null);
});

test("every mark is on the track, ahead of all who have less, and a crowd has lanes only for its leaders", () => {
  const random = seeded("track");
  for (const count of [1, 3, 8, 9, 24, 103]) {
    for (const goal of [5, 24]) {
      for (const [width, height] of [
        [290, 420],
        [1780, 740],
      ]) {
        const progress = Array.from({ length: count }, () => Math.floor(random() * (goal + 1)));
        const racers = standings(progress);
        const { spots } = layOutTrack(racers, goal, width, height);
        expect(spots.map(({ racer }) => racer.seat)).toEqual([...progress.keys()]);
        const isOff = ({ x, y, size }) => x < size / 2 || x > width - size / 2 || y < size / 2 || y > height - size / 2;
        expect(spots.filter(isOff)).toEqual([]);
        const passesABetter = (one) => spots.some(({ racer, x }) => racer.progress > one.racer.progress && x <= one.x);
        expect(spots.filter(passesABetter)).toEqual([]);
        const named = racers.filter(({ seat }) => spots[seat].lane !== null);
        expect(named).toEqual(count > 8 ? racers.slice(0, 6).filter((racer) => racer.progress > 0) : racers);
      }
    }
  }
});

test.each([
  [4, [1, 2, 3, 4, 5, 6]],
  [7, [1, 2, 3, 7, 8, 9]],
  [23, [1, 2, 3, 10, 11, 12]],
])("with %i of 24 home, the lanes follow the next to finish, but never into the slower half", (home, expected) => {
  const progress = Array.from({ length: 24 }, (_, seat) => (seat < home ? GOAL : 5));
  const times = Array.from({ length: home }, (_, seat) => 1000 + seat);
  const { spots } = layOutTrack(standings(progress, times), GOAL, 1780, 740);
  expect(spots).toHaveLength(24);
  expect(spots.filter(({ lane }) => lane !== null).map(({ racer }) => racer.seat + 1)).toEqual(expected);
});

test("a clock shows once someone has finished, or for the last minute of ten, and never in a pause", () => {
  const race = { status: "playing", deadline: null, startedAt: 1000, pausedFor: 5000, limit: 600_000 };
  expect(secondsLeft(race, 545_999)).toBe(0);
  expect(secondsLeft(race, 546_000)).toBe(60);
  expect(secondsLeft({ ...race, deadline: 100_000 }, 10_000)).toBe(90);
  expect(secondsLeft({ ...race, status: "paused" }, 600_000)).toBe(0);
  expect([59_999, 60_000, 62_550].map((time) => describeTime(time))).toEqual(["0:59.9", "1:00.0", "1:02.5"]);
});

test("the leaders of a game played any time have times as fine as it takes to tell their places apart", () => {
  const leaders = [20_110, 20_150, 20_159, 31_000].map((time, seat) => ({ member: `${seat}`, place: seat + 1, time }));
  const players = leaders.map(({ member }) => ({ id: member, name: member }));
  const { placings } = anytimeOutcome({ leaders }, { you: null, players });
  expect(placings.map(({ figure }) => figure)).toEqual(["0:20.11", "0:20.150", "0:20.159", "0:31.0"]);
});

test("the table tells a crowd what simulated games in turns gave each of them", () => {
  const [easy, hard] = ["easy", "hard"].map((level) => choices.toShare({ level }, {}));
  const crowds = [2, 6, 8, 16, 40];
  expect(crowds.filter((people) => leavesPeopleOut(people, easy))).toEqual([8, 16, 40]);
  expect(crowds.filter((people) => leavesPeopleOut(people, hard))).toEqual([16, 40]);
  expect(crowds.filter((people) => leavesPeopleOut(people, { seats: 6 }))).toEqual([8, 16, 40]);
  expect(leavesPeopleOut(8, { seats: 1 })).toBe(false);
  expect(describeShare(24, easy)).toContain("about 13 of these 24 players would never get a turn");
  expect(describeShare(8, easy)).toMatch(/about 1 turn\./);
  expect(describeShare(8, hard)).toContain("about 4 turns");
  expect(describeShare(16, hard)).toContain("about 2 turns");
  expect(describeShare(100, hard)).toContain("67 of these 100 players would have no seat");
  expect(describeShare(24, { seats: 6 })).toContain("18 of these 24 players would have no seat");
});
