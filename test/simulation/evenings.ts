import { Evening } from "./evening.ts";
import { FAULTS } from "./faults.ts";
import { PhotoEvening } from "./photo-evening.ts";
import { Weeks } from "./weeks.ts";

/** Some seeds go on to another story, in a room of its own: the weeks of a game that is played any time, or photos. */
const SEQUELS = [
  { every: 20, Sequel: Weeks },
  { every: 5, Sequel: PhotoEvening },
];

/** Plays the evenings `seed`, `seed + 1` and so on until `isEnough`, and counts what they reached. */
export function playEvenings(seed, isEnough, faultName) {
  const counts = { evenings: 0, steps: 0 };
  for (; !isEnough(counts); counts.evenings++) playEvening(seed + counts.evenings, counts, faultName);
  return counts;
}

/** Returns its last story. */
export function playEvening(seed, counts = {}, faultName = undefined) {
  const fault = FAULTS[faultName] ?? {};
  const evening = new Evening(seed, counts, fault);
  let { story } = evening.referee;
  try {
    evening.play();
    for (const { Sequel } of SEQUELS.filter(({ every }) => seed % every === 1)) {
      const sequel = new Sequel(seed, counts, fault);
      story = sequel.story;
      sequel.play();
    }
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
