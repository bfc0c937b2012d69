import { expect, test } from "vitest";
import { costs } from "../../bench/cost.ts";
import { atMost, verdictTable } from "../../bench/report.ts";
import { median, percentile } from "../../bench/statistics.ts";
import { emptyTally } from "../../bench/tally.ts";

test("a percentile is the sample at its rank, in order of size", () => {
  const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([median(samples), percentile(samples, 99), percentile(samples, 100)]).toEqual([100, 198, 200]);
  expect(median([10, 9, 100])).toBe(10);
});

test("no samples have no percentile", () => {
  expect(() => median([])).toThrow("0 samples");
});

test("a target is met up to its limit, and never by a figure that is missing", () => {
  const verdicts = [1.3, 1.3001, Number.NaN].map((ratio) => atMost("Flip", ratio, 1.3, "×"));
  expect(verdicts.map(({ met }) => met)).toEqual([true, false, false]);
  expect(verdictTable([atMost("Bytes", 1048.4, 750)])).toContain("| Bytes | at most 750 | 1,048 | **not met** |");
});

const game = { ...emptyTally(), workerRequests: 20, objectRequests: 10, alarms: 30, messages: 200, rows: 400 };

test("twenty messages are one request, an alarm is a whole one, and duration is the time of all events", () => {
  const meters = costs(game, 0.125, 1);
  expect(meters.map(({ aGame }) => aGame)).toEqual([20, 50, 400, 3.84]);
  expect(meters.map(({ freeGamesADay }) => freeGamesADay)).toEqual([5000, 2000, 250, 3385]);
});

test("the time for which a timer keeps a room awake is duration too", () => {
  expect(costs({ ...game, millisecondsAwake: 10_000 }, 0.125, 1).at(-1).aGame).toBeCloseTo(3.84 + 1.28);
});

test("a month's bill is for what goes beyond the amounts included in the plan", () => {
  const bill = (gamesADay) => costs(game, 0.125, gamesADay).map(({ dollarsAMonth }) => dollarsAMonth);
  expect(bill(100)).toEqual([0, 0, 0, 0]);
  expect(bill(1_000_000)).toEqual([177, 224.85, 11_950, 1435].map((dollars) => expect.closeTo(dollars)));
});
