import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { price } from "../../bench/prices.ts";
import { ratio, resultsTable, withResults } from "../../bench/report.ts";
import { median, percentile } from "../../bench/statistics.ts";

test("a percentile is the sample at its rank, in order of size", () => {
  const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([median(samples), percentile(samples, 99), percentile(samples, 100)]).toEqual([100, 198, 200]);
  expect(median([10, 9, 100])).toBe(10);
  expect(() => median([])).toThrow("0 samples");
});

test("a target is met up to its limit, and never by a figure that is missing", () => {
  const line = (result) => resultsTable([result]).split("\n").pop();
  expect(line(ratio("Flip", [3, 2], "ms", 1.5))).toBe("| Flip | ≤ 1.5 × | 1.5 × | 3 to 2 ms |");
  expect(line(ratio("Flip", [3.001, 2], "ms", 1.5))).toContain("missed");
  expect(line(ratio("Flip", [Number.NaN, 2], "ms", 1.5))).toContain("missed");
  expect(line({ what: "Games", value: 449, atLeast: 450, from: "" })).toBe("| Games | ≥ 450 | **449, missed** |  |");
});

test("a run replaces the results in the manual, and nothing else there", () => {
  const page = readFileSync("docs/performance.md", "utf8");
  const [before, after] = [page.slice(0, page.indexOf("## Results")), page.slice(page.indexOf("## Costs"))];
  expect(withResults(page, "$1 a thousand")).toBe(`${before}## Results\n\n$1 a thousand\n\n${after}`);
});

const nothing = { workerRequests: 0, objectRequests: 0, messages: 0, rows: 0, secondsAwake: 0 };

test.each([
  [{ rows: 400, workerRequests: 20 }, 250, "400 rows", 406],
  [{ objectRequests: 40, messages: 200 }, 2000, "50 object requests", 7.5 + 1.92],
  [{ secondsAwake: 100, rows: 10 }, 1015, "13 GB-s", 170],
])("a game that uses %o is free %i times a day, for its %s", (usage, freeGamesADay, limitedBy, dollarsAMillion) => {
  const dollars = expect.closeTo(dollarsAMillion / 1e6, 9);
  expect(price({ ...nothing, ...usage })).toEqual({ freeGamesADay, limitedBy, dollars });
});
