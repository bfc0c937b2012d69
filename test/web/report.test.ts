import Papa from "papaparse";
import { expect, test } from "vitest";
import { reportAsCsv } from "../../web/room/report/csv.ts";
import { hardOnesOf } from "../../web/room/report/reading.ts";

const pairs = Array.from({ length: 24 }, (_, pair) => [`question ${pair}`, `answer ${pair}`]);
const hard = (pair, takenFor) => ({ pair, takenFor, players: 1 });
const reportWith = (parts) => ({ deck: { title: "Week 1" }, goal: 24, pairs, players: [], hardest: [], ...parts });
const hardOnes = (hardest) => hardOnesOf(reportWith({ hardest }))?.pairs;

test("the hard ones are at most half of a lesson, and a few are dealt with what they were taken for", () => {
  expect(hardOnes(pairs.map((_, pair) => hard(23 - pair, [0])))).toEqual(pairs.slice(12));
  expect(hardOnes([hard(3, [4, 5]), hard(1, [2, 6, 7])])).toEqual(pairs.slice(1, 7));
  expect(hardOnes([])).toBeUndefined();
});

test.for(["en", "de"])("no name or word in a report's CSV is a formula, in %s", (locale) => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a;=1,"=2'];
  const players = names.map((name) => ({ name, progress: 1, slips: 1, time: null, mistakes: [hard(0, [1])] }));
  const sums = [
    ["=2+2", "-4"],
    ["=3+3", "+6"],
  ];
  const csv = reportAsCsv(reportWith({ players, pairs: sums, hardest: [hard(0, [1])] }), locale);
  const cells = Papa.parse(csv, { delimiter: locale === "de" ? ";" : "," }).data.flat();
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)", "'=2+2", "'+6"]));
  expect(cells.filter((cell) => /(^|[,;])[=+@-]/.test(cell))).toEqual([]);
});

test("nor does one become a number or a date, and a time is the one on the screen", () => {
  const players = ["007", "3-1", "1e5", "12", "2 Kool"].map((name) => ({ name, time: 7600, mistakes: [] }));
  const fractions = [
    ["1/2", "50%"],
    ["1/4", "0.250"],
  ];
  const rows = Papa.parse(reportAsCsv(reportWith({ players, pairs: fractions, hardest: [hard(0, [1])] }), "en")).data;
  expect(rows.slice(1, 6)).toEqual(["'1e5", "2 Kool", "'3-1", "'007", "12"].map((name) => [name, "24", "7", ""]));
  expect(rows).toContainEqual(["'1/2", "'50%", "1", "'0.250"]);
});
