import { Evening } from "./evening.ts";

/** Plays the evenings `seed`, `seed + 1` and so on until `isEnough`, and counts what they reached. */
export function playEvenings(seed, isEnough) {
  const tally = { evenings: 0, steps: 0 };
  for (; !isEnough(tally); tally.evenings++) playEvening(seed + tally.evenings, tally);
  return tally;
}

/** Returns its story. */
export function playEvening(seed, tally = {}) {
  const evening = new Evening(seed, tally);
  const { story } = evening.referee;
  try {
    evening.play();
    return story;
  } catch (cause) {
    const report = [
      `${cause.message}, at step ${story.length} of the evening with seed ${seed}. Its last steps:`,
      ...story.slice(-8).map((deed) => `  ${JSON.stringify(deed)}`),
      `Play it again with: npm run simulate -- --seed ${seed} --evenings 1`,
    ];
    throw new Error(report.join("\n"), { cause });
  }
}
