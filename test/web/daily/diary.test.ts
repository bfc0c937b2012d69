import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { deviceStore } from "../../../web/device/storage.ts";
import { KEPT, openDays, readDiary, withProgress, writeDiary } from "../../../web/solo/diary.ts";
import { puzzleDeal, scoreOf } from "../../../web/solo/puzzle.ts";
import { createSoloGame } from "../../../web/solo/solo-game.ts";
import { streakStats } from "../../../web/solo/streak.ts";
import { dayBefore } from "../../../web/ui/calendar.ts";
import { playPuzzle, puzzleOf, solve } from "./solve.ts";

const [YESTERDAY, TODAY, TOMORROW] = ["2026-03-09", "2026-03-10", "2026-03-11"];
const noonOn = (day) => new Date(`${day}T12:00`).getTime();
const EMPTY = { scores: {}, progress: {} };
const score = (slips, hints = 0) => ({ slips, hints });
const begun = { moves: [{ card: 3 }], startedAt: 100, endedAt: null };
const finishedOn = (day) => ({ ...begun, endedAt: noonOn(day) });
const played = (...days) => ({ progress: {}, scores: Object.fromEntries(days.map((day) => [day, score(5)])) });
const sample = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8")).value;

function clear() {
  for (const key of ["diary:match-maker", "daily:match-maker", "diary:matchstix", "daily:matchstix"])
    deviceStore.write(key, null);
}
beforeEach(clear);
afterAll(clear);

/** A tab on one day's puzzle, which hears nothing of other tabs and does not wait for a miss to turn back. */
function tabOn(day, game = "match-maker") {
  const solo = createSoloGame(puzzleDeal(puzzleOf(game, day)));
  return {
    moves: () => solo.moves.value,
    play(move) {
      const played = solo.play(move, noonOn(TODAY));
      solo.position.value = { step: solo.game.value.steps.length - 1, arrival: "jumped" };
      return played;
    },
  };
}

const SOLUTIONS = Object.fromEntries(
  [YESTERDAY, TODAY].map((day) => [day, solve(puzzleOf("match-maker", day), "hard")]),
);
const finish = (tab, day) => SOLUTIONS[day].slice(tab.moves().length).every(tab.play);
const scoreOn = (day) =>
  scoreOf(puzzleOf("match-maker", day), playPuzzle(puzzleOf("match-maker", day), SOLUTIONS[day]));
const storeVersion1 = (attempt) => deviceStore.write("daily:match-maker", { attempt, scores: {} });

describe("days", () => {
  test("a puzzle begun before midnight is still open after it, and its score goes to its own day", () => {
    const diary = withProgress(EMPTY, YESTERDAY, begun, null);
    expect(openDays(diary, TODAY)).toEqual([YESTERDAY]);
    expect(withProgress(diary, YESTERDAY, finishedOn(TODAY), score(7)).scores).toEqual({ [YESTERDAY]: score(7) });
  });

  test("a finished puzzle can be gone back to until the midnight after it was finished", () => {
    const endedOn = (day) => withProgress(EMPTY, YESTERDAY, finishedOn(day), score(7));
    expect(openDays(endedOn(YESTERDAY), TODAY)).toEqual([]);
    expect(openDays(endedOn(TODAY), TODAY)).toEqual([YESTERDAY]);
    expect(openDays(endedOn(TODAY), TOMORROW)).toEqual([]);
  });

  test("a day's first score stands, and its puzzle takes no move even when its moves are gone", () => {
    expect(withProgress(played(TODAY), TODAY, finishedOn(TODAY), score(0))).toEqual(played(TODAY));
    writeDiary("match-maker", played(TODAY));
    expect(tabOn(TODAY).play({ card: 0 })).toBe(false);
  });

  test.each([
    ["2026-03-02", 2],
    ["2026-03-03", 2],
    ["2026-03-04", 0],
  ])("a streak lasts until a whole day has been missed: on %s it is %i", (today, streak) => {
    const diary = played("2026-03-01", "2026-03-02", "2025-12-30", "2025-12-31", "2026-01-01");
    expect(streakStats(diary, new Date(noonOn(today)))).toMatchObject({ streak, longestStreak: 3 });
  });

  test("the best is the fewest slips without a hint", () => {
    const scores = { "2026-03-01": score(9), "2026-03-02": score(1, 4), "2026-03-03": score(6) };
    expect(streakStats({ ...EMPTY, scores }, new Date()).best).toBe(6);
    expect(streakStats(played(), new Date())).toEqual({ streak: 0, longestStreak: 0, best: null });
  });

  test("a full diary lets its earliest day go, and never the one being played", () => {
    const days = [TODAY];
    while (days.length < KEPT.scores) days.push(dayBefore(days.at(-1)));
    const recent = days.slice(0, KEPT.progress);
    const full = { ...played(...days), progress: Object.fromEntries(recent.map((day) => [day, begun])) };
    for (const day of [TOMORROW, "1970-01-01"]) {
      const { scores, progress } = withProgress(full, day, finishedOn(TODAY), score(1));
      expect(Object.keys(progress).sort()).toEqual([day, ...recent.slice(0, -1)].sort());
      expect(Object.keys(scores).sort()).toEqual([day, ...days.slice(0, -1)].sort());
    }
  });
});

describe("tabs", () => {
  test("a move in a tab left on yesterday's puzzle leaves today's finished", () => {
    const left = tabOn(YESTERDAY);
    left.play({ card: 0 });
    expect(finish(tabOn(TODAY), TODAY)).toBe(true);
    expect(left.play({ card: 1 })).toBe(true);
    expect(tabOn(TODAY).moves()).toEqual(SOLUTIONS[TODAY]);
    expect(readDiary("match-maker").scores).toEqual({ [TODAY]: scoreOn(TODAY) });
  });

  test("a tab that has fallen behind plays nothing, and catches up", () => {
    const [behind, ahead] = [tabOn(TODAY), tabOn(TODAY)];
    ahead.play({ card: 0 });
    expect(behind.play({ card: 5 })).toBe(false);
    expect(behind.moves()).toEqual([{ card: 0 }]);
    expect(behind.play({ card: 5 })).toBe(true);
  });

  test("whatever tabs move and reload, each day holds exactly the moves that were played in it", () => {
    const action = fc.record({ tab: fc.nat(3), reloads: fc.boolean(), card: fc.nat(35) });
    const property = fc.property(fc.array(action, { maxLength: 60, size: "max" }), (actions) => {
      clear();
      const days = [YESTERDAY, YESTERDAY, TODAY, TODAY];
      const tabs = days.map((day) => tabOn(day));
      const moves = { [YESTERDAY]: [], [TODAY]: [] };
      for (const { tab, reloads, card } of actions) {
        if (reloads) tabs[tab] = tabOn(days[tab]);
        if (tabs[tab].play({ card })) moves[days[tab]].push({ card });
      }
      for (const day of [YESTERDAY, TODAY]) expect(tabOn(day).moves()).toEqual(moves[day]);
    });
    fc.assert(property, { seed: 11, numRuns: 40 });
  });
});

describe("what is stored", () => {
  test("a puzzle that was begun in the first version keeps the moves and the score that came after", () => {
    storeVersion1({ ...begun, day: TODAY, moves: SOLUTIONS[TODAY].slice(0, 3) });
    expect(finish(tabOn(TODAY), TODAY)).toBe(true);
    expect(tabOn(TODAY).moves()).toEqual(SOLUTIONS[TODAY]);
    expect(readDiary("match-maker").scores).toEqual({ [TODAY]: scoreOn(TODAY) });
  });

  test("the first version opens whole, and once upgraded no longer needs its old key", () => {
    const first = sample("../../browser/samples/daily-matchstix.json");
    const { day, ...progress } = first.attempt;
    deviceStore.write("daily:matchstix", first);
    writeDiary("matchstix", readDiary("matchstix"));
    deviceStore.write("daily:matchstix", null);
    expect(readDiary("matchstix")).toEqual({ scores: first.scores, progress: { [day]: progress } });
  });

  test("the second version opens whole, with a day finished after midnight and a day begun", () => {
    const second = sample("samples/diary-v2.json");
    writeDiary("match-maker", second);
    expect(readDiary("match-maker")).toEqual(second);
    expect(
      scoreOf(puzzleOf("match-maker"), createSoloGame(puzzleDeal(puzzleOf("match-maker"))).game.value.steps),
    ).toEqual(second.scores[YESTERDAY]);
    expect(tabOn(TODAY).moves()).toHaveLength(3);
  });

  test("damage to one day or one part costs no other, in either version", () => {
    const { scores } = played("2026-03-01");
    const progress = { [TODAY]: begun };
    for (const [key, stored, read] of [
      ["diary", "nonsense", EMPTY],
      ["diary", { progress, scores: 7 }, { progress, scores: {} }],
      [
        "diary",
        { progress: { ...progress, "2026-13-45": begun }, scores: { ...scores, [TODAY]: null } },
        { progress, scores },
      ],
      ["daily", "nonsense", EMPTY],
      ["daily", { attempt: { ...begun, day: "2026-13-45" }, scores }, { progress: {}, scores }],
      ["daily", { attempt: { ...begun, day: TODAY }, scores: 7 }, { progress, scores: {} }],
    ]) {
      clear();
      deviceStore.write(`${key}:match-maker`, stored);
      expect(readDiary("match-maker")).toEqual(read);
    }
  });

  test("moves that do not fit the deal start the puzzle afresh, and it can be finished", () => {
    storeVersion1({ ...begun, day: TODAY, moves: [SOLUTIONS[TODAY][0], "nonsense"] });
    expect(finish(tabOn(TODAY), TODAY)).toBe(true);
    expect(readDiary("match-maker").scores).toEqual({ [TODAY]: scoreOn(TODAY) });
  });
});
