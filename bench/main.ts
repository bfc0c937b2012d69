// Prints a table of results, in Markdown. To add a scenario, write a function that returns its lines, and list it here.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, loadavg, type as osName } from "node:os";
import workerd from "workerd/package.json" with { type: "json" };
import { stopEverything } from "./clean-up.ts";
import { figure, type Result, resultsTable, withResults } from "./report.ts";
import { anytime } from "./scenarios/anytime.ts";
import { artwork } from "./scenarios/artwork.ts";
import { cost } from "./scenarios/cost.ts";
import { flip } from "./scenarios/flip.ts";
import { invite } from "./scenarios/invite.ts";
import { lists } from "./scenarios/lists.ts";
import { puzzles } from "./scenarios/puzzles.ts";
import { race } from "./scenarios/race.ts";
import { scale } from "./scenarios/scale.ts";
import { size } from "./scenarios/size.ts";
import { tap } from "./scenarios/tap.ts";

const SCENARIOS: (() => Result[] | Promise<Result[]>)[] = [
  race,
  anytime,
  flip,
  artwork,
  tap,
  invite,
  puzzles,
  size,
  cost,
  scale,
  lists,
];
const PAGE = "docs/performance.md";

const known = SCENARIOS.map(({ name }) => name);
const asked = process.argv.slice(2);
const rewritesPage = String(asked) === "--write";
const wanted = asked.length === 0 || rewritesPage ? known : asked;
if (wanted.some((name) => !known.includes(name))) {
  console.error(`Give --write alone, to put a whole run in ${PAGE}, or choose from: ${known.join(" ")}.`);
  process.exit(2);
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopEverything().then(() => process.exit(1)));

const [loadBefore = 0] = loadavg();
execFileSync(process.execPath, ["scripts/build-worker.js"], { stdio: "inherit" });
const results: Result[] = [];
for (const scenario of SCENARIOS.filter(({ name }) => wanted.includes(name))) {
  console.error(`${figure(process.uptime())} s: ${scenario.name}`);
  try {
    results.push(...(await scenario()));
  } catch (error) {
    // A scenario that breaks fails the run, and leaves the others to finish. A missed target does not.
    console.error(error);
    process.exitCode = 1;
  }
  await stopEverything();
}

const report =
  `${cpus().length} cores of ${cpus()[0]?.model}, ${osName()}, Node ${process.versions.node}, workerd ${workerd.version}. ` +
  `The run took ${figure(process.uptime())} s, from a load average of ${figure(loadBefore)}.\n\n${resultsTable(results)}`;
console.log(report);
if (rewritesPage && !process.exitCode) writeFileSync(PAGE, withResults(readFileSync(PAGE, "utf8"), report));
