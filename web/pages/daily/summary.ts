import * as words from "#words/daily";
import { GAMES } from "../../../src/games/list.ts";
import type { Score } from "../../solo/diary.ts";
import type { Puzzle } from "../../solo/puzzle.ts";
import { describeDay } from "../../ui/calendar.ts";

/** How a success came: at the first try, after one or two slips, or after more. */
export const MARKS = ["clean", "close", "slow"] as const;
export type Mark = (typeof MARKS)[number];

/** The emoji differ in shape as well as in colour, for colour-blind readers. */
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

/** The line length that makes a block of marks about twice as wide as it is tall. */
export function marksPerLine(marks: Mark[]): number {
  return Math.ceil(Math.sqrt(2 * marks.length));
}

/** What a sentence needs to say how a score stands to par. */
export function againstPar({ slips, hints, par }: Score & { par: number }) {
  const side = slips < par ? "under" : slips > par ? "over" : "other";
  return { side, by: Math.abs(slips - par), hints } as const;
}

/** A few lines to send to a friend. They are made of counts alone, so they cannot spoil the deal. */
export function shareText({ game, settings, day }: Puzzle, summary: Summary, origin: string, today = day): string {
  const { marks, slips, streak, late } = summary;
  const width = marksPerLine(marks);
  const block = marks.map((mark, index) => (index > 0 && index % width === 0 ? "\n" : "") + EMOJI[mark]).join("");
  return [
    words.sharedTitle({ game: GAMES[game].title, date: describeDay(day) }),
    words.sharedScore({ slips: settings.describeSlips({ count: slips }), ...againstPar(summary) }),
    block,
    late ? words.playedLate : streak > 1 && words.sharedStreak({ days: streak }),
    `${origin}/daily/${game}${day === today ? "" : `/${day}`}`,
  ]
    .filter(Boolean)
    .join("\n");
}
