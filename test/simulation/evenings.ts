import { Evening } from "./evening.ts";
import { FAULTS } from "./faults.ts";
import { Weeks } from "./weeks.ts";

const WEEKS_EVERY = 20;

/** Plays the evenings `seed`, `seed + 1` and so on until `isEnough`, and counts what they reached. */
export function playEvenings(seed, isEnough, faultName) {
  const counts = { evenings: 0, steps: 0 };
  for (; !isEnough(counts); counts.evenings++) playEvening(seed + counts.evenings, counts, faultName);
  return counts;
}

/** Returns its story. Some seeds go on to the weeks of a game that is played any time, in a room of its own. */
export function playEvening(seed, counts = {}, faultName = undefined) {
  const fault = FAULTS[faultName] ?? {};
  const evening = new Evening(seed, counts, fault);
  let { story } = evening.referee;
  try {
    evening.play();
    if (seed % WEEKS_EVERY !== 1) return story;
    const weeks = new Weeks(seed, counts, fault);
    story = weeks.story;
    weeks.play();
    return story;
  } catch (cause) {
    const report = [
      `${cause.message}, at step ${story.length} of the evening with seed ${seed}. Its last steps:`,
      ...story.slice(-8).map((deed) => `  ${JSON.stringify(deed)}`),
      `Play it again with: npm run simulate -- --seed ${seed} --evenings 1${faultName ? ` --break ${faultName}` : ""}`,
    ];
    throw new Error(report.join("\n"), { cause });
  }
}
