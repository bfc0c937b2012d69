import { afterEach, describe, expect, test, vi } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { SOLVER } from "../../../web/links/challenge.ts";
import { marksOf, shareText } from "../../../web/pages/daily/summary.ts";
import { parOf, scoreOf } from "../../../web/solo/puzzle.ts";
import { dayBefore, dayOf, describeDay } from "../../../web/ui/calendar.ts";
import { playPuzzle, puzzleOf, SETTINGS, solve } from "./solve.ts";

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

  test("has a par that a Medium bot does not reach", () => {
    expect(parOf(puzzle)).toBeLessThan(scoreOf(puzzle, steps).slips);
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

test("a hint that is taken as a move of its own costs no slip, and is in the replay", () => {
  const puzzle = puzzleOf("matchstix");
  const moves = solve(puzzle);
  const steps = playPuzzle(puzzle, [{ hint: true }, ...moves]);
  expect(scoreOf(puzzle, steps)).toEqual({ ...scoreOf(puzzle, playPuzzle(puzzle, moves)), hints: 1 });
  expect(GAMES.matchstix.replay(GAMES.matchstix.record(steps.at(-1).state), [SOLVER]).at(-1)).toEqual(steps.at(-1));
});
