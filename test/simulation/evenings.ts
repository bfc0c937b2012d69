import { Evening } from "./evening.ts";
import { FAULTS } from "./faults.ts";

/** Plays the evenings `seed`, `seed + 1` and so on until `isEnough`, and counts what they reached. */
export function playEvenings(seed, isEnough, faultName) {
  const counts = { evenings: 0, steps: 0 };
  for (; !isEnough(counts); counts.evenings++) playEvening(seed + counts.evenings, counts, faultName);
  return counts;
}

/** Returns its story. */
export function playEvening(seed, counts = {}, faultName = undefined) {
  const evening = new Evening(seed, counts, FAULTS[faultName] ?? {});
  const { story } = evening.referee;
  try {
    evening.play();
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
