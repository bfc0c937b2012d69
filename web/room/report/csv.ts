import { takenFor } from "#words/mistakes";
import * as words from "#words/report";
import type { Mistake, Report, ReportLine } from "../../../src/protocol/report.ts";
import { asText, csvOf } from "../../decks/csv.ts";
import { dayOf } from "../../ui/calendar.ts";
import { readName } from "../../ui/picture.tsx";
import { facesOf, inOrder } from "./reading.ts";

type Cell = string | number | null | undefined;

/** Whole, as on the screen, since a spreadsheet's decimal sign is not known. */
const seconds = (time?: number | null) => (time == null ? time : Math.floor(time / 1000));

/** A row for each player, and after an empty one, a row for each pair that anyone got wrong. */
export function reportAsCsv(report: Report, locale?: string): string {
  const describe = (mistake: Mistake) => {
    const { question, chosen } = facesOf(report, mistake);
    return `${question} ≠ ${chosen.join(" / ")}`;
  };
  const columns: [heading: string, cellOf: (line: ReportLine) => Cell][] = [
    [words.name, (line) => asText(readName(line))],
    [words.progress, ({ progress }) => progress],
    [words.outOf, () => report.goal],
    [words.seconds, ({ time }) => seconds(time)],
    [words.misses, ({ slips }) => slips],
    [words.goes, ({ goes }) => goes],
    [words.bestSeconds, ({ best }) => seconds(best?.time)],
    [words.bestMisses, ({ best }) => best?.slips],
    [words.lastPlayed, ({ playedAt }) => playedAt && dayOf(new Date(playedAt))],
    [words.helped, ({ helped }) => helped && words.yes],
    [words.mistakes, ({ mistakes }) => mistakes.map(describe).join(" | ")],
  ];
  const used = columns.filter(
    ([, cellOf]) => !report.players[0] || report.players.some((line) => cellOf(line) !== undefined),
  );
  const hardest = report.hardest.map((hard) => {
    const { question, answer, chosen } = facesOf(report, hard);
    return [asText(question), asText(answer), hard.players, asText(chosen.join(" / "))];
  });
  const rows: Cell[][] = [
    used.map(([heading]) => heading),
    ...inOrder(report.players, "name").map((line) => used.map(([, cellOf]) => cellOf(line))),
    ...(hardest[0] ? [[], [words.hardest, "", words.gotItWrong, takenFor], ...hardest] : []),
  ];
  return csvOf(
    rows.map((cells) => cells.map((cell) => `${cell ?? ""}`)),
    locale,
  );
}
