// The reports on games that this device's player has hosted.
import * as v from "valibot";
import { deckIdSchema } from "../../src/games/deck-checks.ts";
import type { GameId } from "../../src/games/list.ts";
import type { Report } from "../../src/protocol/report.ts";
import { table } from "./database.ts";
import { digest } from "./ids.ts";

/** One that was deleted leaves its time behind, so that no older copy brings it back. */
export interface KeptReport {
  madeAt: number;
  report: Report | null;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const mistake = { pair: count, takenFor: v.array(count) };

const reportSchema = v.object({
  game: v.custom<GameId>((game) => typeof game === "string"),
  startedAt: time,
  endedAt: v.nullable(time),
  madeAt: time,
  deck: v.optional(
    v.object({
      id: v.optional(deckIdSchema),
      title: v.string(),
      lessons: v.optional(v.array(v.string())),
      languages: v.optional(v.strictTuple([v.string(), v.string()])),
    }),
  ),
  goal: count,
  players: v.array(
    v.object({
      member: v.string(),
      name: v.string(),
      mark: v.optional(v.string()),
      progress: count,
      slips: count,
      time: v.nullable(time),
      mistakes: v.array(v.object(mistake)),
      helped: v.optional(v.literal(true)),
      playedAt: v.optional(time),
      goes: v.optional(count),
      best: v.optional(v.object({ time, slips: count })),
    }),
  ),
  pairs: v.array(v.strictTuple([v.string(), v.string()])),
  hardest: v.array(v.object({ ...mistake, players: count })),
});

export const keptReportSchema = v.object({
  madeAt: time,
  report: v.nullable(reportSchema),
});

export const reportTable = table<KeptReport>("reports", { schema: keptReportSchema, staysHere: true });

export const reportId = (longCode: string, { startedAt }: Report): string => digest([longCode, startedAt]);

/** Returns whether it was saved. One that says nothing new is not written. */
export function keepReport(longCode: string, report: Report): Promise<boolean> {
  const id = reportId(longCode, report);
  const parsed = v.parse(reportSchema, report);
  const content = (one?: Report | null) => JSON.stringify({ ...one, madeAt: 0 });
  return reportTable.update((kept) =>
    content(kept[id]?.report) === content(parsed) ? kept : { ...kept, [id]: { madeAt: report.madeAt, report: parsed } },
  );
}

export function deleteReport(id: string): Promise<boolean> {
  return reportTable.update((kept) => ({ ...kept, [id]: { madeAt: (kept[id]?.madeAt ?? 0) + 1, report: null } }));
}

export type ListedReport = KeptReport & { id: string; report: Report };

/** The latest game first. */
export async function readReports(): Promise<ListedReport[]> {
  const kept = Object.entries(await reportTable.read());
  const listed = kept.flatMap(([id, { report, ...rest }]) => (report ? { ...rest, id, report } : []));
  return listed.sort((one, other) => other.report.startedAt - one.report.startedAt);
}
