import { afterEach, describe, expect, test, vi } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import matchMakerDaily from "../../../web/games/match-maker/daily.ts";
import matchstixDaily from "../../../web/games/matchstix/daily.ts";
import { attemptToOpen, readDiary, standingOf, withScore, writeDiary } from "../../../web/pages/daily/diary.ts";
import { parOf, playPuzzle, SOLVER, scoreOf } from "../../../web/pages/daily/puzzle.ts";
import { marksOf, shareText } from "../../../web/pages/daily/summary.ts";
import { dayBefore, dayOf, describeDay } from "../../../web/ui/calendar.ts";

const SETTINGS = { "match-maker": matchMakerDaily, matchstix: matchstixDaily };
const puzzleOf = (game, day = "2026-03-09") => ({ game, settings: SETTINGS[game], day });

/** The moves with which a Medium bot finishes a puzzle. */
function solve(puzzle) {
  const [rules, random, moves] = [GAMES[puzzle.game], seeded("solver"), []];
  for (;;) {
    const { state } = playPuzzle(puzzle, moves).at(-1);
    if (rules.pending(state).kind === "over") return moves;
    moves.push(rules.botMove(rules.seen(state, SOLVER), "medium", random));
  }
}

afterEach(() => vi.unstubAllEnvs());

describe("the calendar", () => {
  test.each([
    ["Pacific/Auckland", "2026-03-10"],
    ["Europe/London", "2026-03-09"],
    ["Pacific/Pago_Pago", "2026-03-09"],
  ])("at one moment, the day in %s is %s", (zone, day) => {
    vi.stubEnv("TZ", zone);
    expect(dayOf(new Date("2026-03-09T11:30:00Z"))).toBe(day);
    expect(describeDay("2026-03-09")).toBe("9 March 2026");
  });

  test("the day before is right over a new year, a leap day and a change of the clocks", () => {
    vi.stubEnv("TZ", "America/New_York");
    expect(["2027-01-01", "2028-03-01", "2026-03-09"].map(dayBefore)).toEqual([
      "2026-12-31",
      "2028-02-29",
      "2026-03-08",
    ]);
  });
});

describe.each(Object.keys(SETTINGS))("the %s puzzle", (game) => {
  const puzzle = puzzleOf(game);
  const moves = solve(puzzle);
  const steps = playPuzzle(puzzle, moves);

  test("is the same deal for everyone on a day, and another on each day of a year", () => {
    expect(playPuzzle(puzzleOf(game), [])).toEqual(steps.slice(0, 1));
    const days = Array.from({ length: 365 }, (_, day) => dayOf(new Date(2026, 0, day + 1)));
    expect(new Set(days.map((day) => JSON.stringify(playPuzzle(puzzleOf(game, day), [])))).size).toBe(365);
  });

  test("is scored as the game itself scores it", () => {
    const view = GAMES[game].view(steps.at(-1).state, SOLVER);
    expect(scoreOf(puzzle, steps)).toEqual({ slips: view.misses ?? view.scores[0].points, hints: 0 });
  });

  test("has a par that does not depend on how it is played, and that a Medium bot does not reach", () => {
    expect(parOf(puzzle, steps)).toBe(parOf(puzzle, steps.slice(0, 1)));
    expect(parOf(puzzle, steps)).toBeLessThan(scoreOf(puzzle, steps).slips);
  });

  test("can be shared as a replay of the same steps", () => {
    const record = GAMES[game].record(steps.at(-1).state);
    expect(GAMES[game].replay(record, [SOLVER])).toEqual(steps);
  });

  test("takes no move that is malformed, illegal or after the end", () => {
    for (const wrong of [[null], [moves[0], moves[0]], [...moves, moves[0]]])
      expect(playPuzzle(puzzle, wrong)).toBeNull();
  });
});

test("a hint is counted in the score", () => {
  const puzzle = puzzleOf("matchstix");
  const [first, ...rest] = solve(puzzle);
  expect(scoreOf(puzzle, playPuzzle(puzzle, [{ ...first, hinted: true }, ...rest])).hints).toBe(1);
});

describe("the diary", () => {
  const score = (slips, hints = 0) => ({ slips, hints });
  const begun = { day: "2026-03-09", moves: [{ card: 3 }], startedAt: 100, endedAt: null };
  const finished = { ...begun, endedAt: 900 };
  const played = (...days) => ({ attempt: null, scores: Object.fromEntries(days.map((day) => [day, score(5)])) });

  test("a puzzle begun before midnight is still open after it, and its score goes to its own day", () => {
    const diary = { attempt: begun, scores: {} };
    expect(attemptToOpen(diary, "2026-03-10", 500)).toEqual(begun);
    expect(withScore(diary, finished, score(7)).scores).toEqual({ "2026-03-09": score(7) });
  });

  test("a finished puzzle is shown until midnight, and then the next is dealt", () => {
    const diary = { attempt: finished, scores: {} };
    expect(attemptToOpen(diary, "2026-03-09", 1000)).toEqual(finished);
    expect(attemptToOpen(diary, "2026-03-10", 1000)).toMatchObject({ day: "2026-03-10", moves: [] });
  });

  test("a day's first score stands", () => {
    expect(withScore(played("2026-03-09"), finished, score(0)).scores).toEqual({ "2026-03-09": score(5) });
  });

  test.each([
    ["2026-03-02", 2],
    ["2026-03-03", 2],
    ["2026-03-04", 0],
  ])("a streak lasts until a whole day has been missed: on %s it is %i", (today, streak) => {
    const diary = played("2026-03-01", "2026-03-02", "2025-12-30", "2025-12-31", "2026-01-01");
    expect(standingOf(diary, today)).toMatchObject({ streak, longestStreak: 3 });
  });

  test("the best is the fewest slips without a hint", () => {
    const scores = { "2026-03-01": score(9), "2026-03-02": score(1, 4), "2026-03-03": score(6) };
    expect(standingOf({ scores }, "2026-03-03").best).toBe(6);
    expect(standingOf(played(), "2026-03-03")).toEqual({ streak: 0, longestStreak: 0, best: null });
  });

  test("damage to one part does not cost the other", () => {
    const { scores } = played("2026-03-01");
    for (const [stored, read] of [
      ["nonsense", { attempt: null, scores: {} }],
      [
        { attempt: { ...begun, day: "2026-13-45" }, scores },
        { attempt: null, scores },
      ],
      [
        { attempt: begun, scores: 7 },
        { attempt: begun, scores: {} },
      ],
    ]) {
      writeDiary("match-maker", stored);
      expect(readDiary("match-maker")).toEqual(read);
    }
  });
});

test("the shared text is a few lines of counts", () => {
  const tries = [..."---++-+--+++++"].map((sign) => sign === "+");
  const summary = { slips: 6, hints: 1, par: 8, streak: 3, marks: marksOf(tries) };
  expect(shareText(puzzleOf("matchstix"), summary, "https://example.com").split("\n")).toEqual([
    "Matchstix daily, 9 March 2026",
    "6 minus points, 2 under par, with 1 hint",
    "🔺🟩🟡🟡",
    "🟩🟩🟩🟩",
    "3 days in a row",
    "https://example.com/daily/matchstix",
  ]);
});
