import * as words from "#words/helped";
import type { Column } from "../charts/count-bars.tsx";

/** A review counts the matches that had lights apart from the rest. */
export const HELPED_COLUMN: Column<{ helped: number }> = {
  tone: "help",
  count: (row) => row.helped,
  figure: words.helped,
  meaning: words.helpedMeans,
  rare: true,
};
