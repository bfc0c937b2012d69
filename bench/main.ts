// `npm run bench` runs every scenario, and `npm run bench -- flip wake` those named. It prints Markdown.
import { cpus, loadavg, type as osName, totalmem } from "node:os";
import workerd from "workerd/package.json" with { type: "json" };
import { stopEverything } from "./clean-up.ts";
import { type Findings, figure, verdictTable } from "./report.ts";
import { combo } from "./scenarios/combo.ts";
import { flip } from "./scenarios/flip.ts";
import { game } from "./scenarios/game.ts";
import { house } from "./scenarios/house.ts";
import { idle } from "./scenarios/idle.ts";
import { invite } from "./scenarios/invite.ts";
import { race } from "./scenarios/race.ts";
import { rooms } from "./scenarios/rooms.ts";
import { scale } from "./scenarios/scale.ts";
import { wake } from "./scenarios/wake.ts";
import { ways } from "./scenarios/ways.ts";

type Scenario = () => Promise<Findings>;

/** A timed scenario has the machine to itself. Those that only count share it. */
const BATCHES: Scenario[][] = [
  [flip],
  [house],
  [race],
  [wake],
  [rooms],
  [ways, game, idle],
  [scale],
  [invite],
  [combo],
];

const known = BATCHES.flat().map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no scenario "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopEverything().then(() => process.exit(1)));

const [loadBefore = 0] = loadavg();
const findings: (Findings & { name: string })[] = [];
for (const batch of BATCHES) {
  findings.push(...(await Promise.all(batch.filter(({ name }) => wanted.includes(name)).map(run))));
  await stopEverything();
}

console.log(`## Results\n\n${machine()}\n\n${verdictTable(findings.flatMap(({ verdicts }) => verdicts))}`);
for (const { name, details } of findings) console.log(`\n### ${name}\n\n${details}`);

/** A scenario that breaks fails the run, and leaves the others to finish. A target that is not met does not. */
async function run(scenario: Scenario): Promise<Findings & { name: string }> {
  const { name } = scenario;
  console.error(`${figure(process.uptime())} s: ${name}`);
  try {
    return { name, ...(await scenario()) };
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return { name, verdicts: [{ what: name, target: "", measured: "it broke", met: false }], details: String(error) };
  }
}

function machine(): string {
  return (
    `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${osName()}, ` +
    `Node ${process.versions.node}, workerd ${workerd.version}. The run took ${figure(process.uptime())} s, ` +
    `and the load average before it was ${figure(loadBefore)}.`
  );
}
