import { GAMES } from "../../../src/games/list.ts";
import { describeDay } from "../../ui/calendar.ts";
import { counted } from "../../ui/counted.ts";
import type { Puzzle, Score } from "./puzzle.ts";

/** How a success came: at the first try, after one or two slips, or after more. */
export type Mark = "clean" | "close" | "slow";

/** They differ in shape as well as in colour. */
const EMOJI: Record<Mark, string> = { clean: "🟩", close: "🟡", slow: "🔺" };

export interface Summary extends Score {
  par: number;
  streak: number;
  marks: Mark[];
}

export function marksOf(tries: boolean[]): Mark[] {
  const marks: Mark[] = [];
  let slips = 0;
  for (const success of tries) {
    if (success) marks.push(slips === 0 ? "clean" : slips <= 2 ? "close" : "slow");
    slips = success ? 0 : slips + 1;
  }
  return marks;
}

/** Makes a block about twice as wide as it is tall. */
export function marksPerLine(marks: Mark[]): number {
  return Math.ceil(Math.sqrt(2 * marks.length));
}

export function againstPar({ slips, par }: Summary): string {
  return slips === par ? "level with par" : `${Math.abs(slips - par)} ${slips < par ? "under" : "over"} par`;
}

export function withHints({ hints }: Score): string {
  return hints > 0 ? `, with ${counted(hints, "hint")}` : "";
}

/** A few lines to send to a friend. They are made of counts alone, so they cannot spoil the deal. */
export function shareText({ game, settings, day }: Puzzle, summary: Summary, origin: string): string {
  const { marks, slips, streak } = summary;
  const width = marksPerLine(marks);
  const block = marks.map((mark, index) => (index > 0 && index % width === 0 ? "\n" : "") + EMOJI[mark]).join("");
  return [
    `${GAMES[game].title} daily, ${describeDay(day)}`,
    `${counted(slips, ...settings.unit)}, ${againstPar(summary)}${withHints(summary)}`,
    block,
    ...(streak > 1 ? [`${streak} days in a row`] : []),
    `${origin}/daily/${game}`,
  ].join("\n");
}
