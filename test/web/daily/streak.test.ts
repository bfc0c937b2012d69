import { afterEach, expect, test, vi } from "vitest";
import { describeTrend } from "../../../web/pages/daily/trend.tsx";
import { withProgress } from "../../../web/solo/diary.ts";
import { streakStats } from "../../../web/solo/streak.ts";
import { isDay } from "../../../web/ui/calendar.ts";

afterEach(() => vi.unstubAllEnvs());

const [LA, AUCKLAND] = ["America/Los_Angeles", "Pacific/Auckland"];

function inZone(zone, time) {
  vi.stubEnv("TZ", zone);
  return new Date(`2027-02-${time}`);
}

/** Each session is a zone, the local day of February and time, and the day of the puzzle if that is another. */
function diaryOf(...sittings) {
  return sittings.reduce(
    (diary, [zone, time, day = time.slice(0, 2), slips = 9]) => {
      const startedAt = inZone(zone, time).getTime();
      return withProgress(diary, `2027-02-${day}`, { moves: [], startedAt, endedAt: startedAt }, { slips, hints: 0 });
    },
    { scores: {}, progress: {} },
  );
}

test("a day that is begun late is marked so, mends no streak and sets no best", () => {
  const diary = diaryOf([LA, "08T20:00"], [LA, "10T09:00"], [LA, "10T10:00", "09", 1]);
  expect(diary.scores["2027-02-09"]).toEqual({ slips: 1, hints: 0, late: true });
  expect(streakStats(diary, inZone(LA, "10T11:00"))).toEqual({ streak: 1, longestStreak: 1, best: 9 });
});

test("a flight west that skips a date breaks no streak, and a day that was really missed does", () => {
  const before = [
    [LA, "08T20:00"],
    [LA, "09T20:00"],
  ];
  expect(streakStats(diaryOf(...before), inZone(AUCKLAND, "11T08:00")).streak).toBe(2);
  const landed = diaryOf(...before, [AUCKLAND, "11T08:00"], [AUCKLAND, "12T08:00"]);
  expect(streakStats(landed, inZone(AUCKLAND, "12T09:00"))).toMatchObject({ streak: 4, longestStreak: 4 });
  expect(streakStats(diaryOf(...before, [AUCKLAND, "11T22:00"]), inZone(AUCKLAND, "11T23:00")).streak).toBe(1);
  expect(streakStats(diaryOf(...before), inZone(LA, "11T00:01")).streak).toBe(0);
});

test("a flight east into a date that has been played takes nothing off the streak", () => {
  const diary = diaryOf([AUCKLAND, "09T08:00"], [AUCKLAND, "10T08:00"]);
  expect(streakStats(diary, inZone(LA, "09T23:00")).streak).toBe(2);
});

test.each([
  ["forward", "2027-03-13", "2027-03-14", "2027-03-15"],
  ["back", "2027-11-06", "2027-11-07", "2027-11-08"],
])("the clocks going %s neither break a streak nor excuse a missed day", (_, before, change, after) => {
  vi.stubEnv("TZ", LA);
  const play = (diary, time) => {
    const startedAt = new Date(time).getTime();
    return withProgress(diary, time.slice(0, 10), { moves: [], startedAt, endedAt: startedAt }, { slips: 9, hints: 0 });
  };
  const streakAfter = (...times) =>
    streakStats(times.reduce(play, { scores: {}, progress: {} }), new Date(times.at(-1))).streak;
  expect(streakAfter(`${before}T23:59`, `${change}T23:59`, `${after}T00:01`)).toBe(3);
  expect(streakAfter(`${before}T23:59`, `${after}T00:01`)).toBe(1);
});

test("only a date that exists is a day", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-04-31", "2027-13-01", "2027-01-00", "2027-1-1", "27-01-01", ""];
  expect(texts.filter(isDay)).toEqual(["2028-02-29"]);
});

test.each([
  [[-2], ["Your last puzzle was 2 under par."]],
  [
    [6, 4, 1, 1, 1, 2, 2, 2, 1],
    ["Your last 7 puzzles were, on average, 1.4 over par.", "That is 3.6 better than before."],
  ],
  [
    [-1, 0, 0, 0, 0, 0, 0, 0],
    ["Your last 7 puzzles were, on average, level with par.", "That is 1 worse than before."],
  ],
])("the trend of %j is put in words", (overPar, sentences) => {
  expect(describeTrend(overPar)).toEqual(sentences);
});

test("tomorrow's puzzle, played early, does not hide the streak that today's can still carry on", () => {
  const diary = diaryOf([LA, "08T20:00"], [LA, "09T20:00"], [LA, "10T09:00", "11"]);
  expect(streakStats(diary, inZone(LA, "10T11:00")).streak).toBe(2);
});
