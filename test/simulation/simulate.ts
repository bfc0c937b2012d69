// npm run simulate -- [--seed N] [--evenings N] [--steps N] [--break NAME]
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { playEvenings } from "./evenings.ts";
import { FAULTS } from "./faults.ts";

const text = { type: "string" };
const { values } = parseArgs({ options: { seed: text, evenings: text, steps: text, break: text } });
const seed = Number(values.seed ?? randomInt(1e9));
const unit = values.evenings === undefined ? "steps" : "evenings";
const wanted = Number(values[unit] ?? 1_000_000);

if (!Number.isSafeInteger(seed) || !(wanted >= 1)) stop(`--seed takes a whole number, and --${unit} one from 1 up.`);
if (values.break !== undefined && !Object.hasOwn(FAULTS, values.break)) {
  stop(`--break takes one of: ${Object.keys(FAULTS).join(", ")}.`);
}

console.log(`Playing ${wanted} ${unit}, from seed ${seed}.`);
const startedAt = performance.now();
const counts = playEvenings(seed, (sofar) => sofar[unit] >= wanted, values.break);
const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
for (const milestone of Object.keys(counts).sort()) console.log(String(counts[milestone]).padStart(9), milestone);
console.log(`Every rule held through ${counts.steps} steps of ${counts.evenings} evenings, in ${seconds} s.`);

function stop(message) {
  console.error(message);
  process.exit(2);
}
