import { clsx } from "clsx";
import * as words from "#words/report";
import { type ListedReport, readReports, reportTable } from "../../device/reports.ts";
import { Link } from "../../ui/buttons.tsx";
import { dayOf, describeDay } from "../../ui/calendar.ts";
import { Name } from "../../ui/players.tsx";
import { useRead } from "../../ui/use-read.ts";
import { countFinished, titleOf } from "./reading.ts";
import styles from "./report-list.module.css";

const MOST_UNDER_A_DECK = 5;

export function useReports(): ListedReport[] | undefined {
  return useRead(readReports, [reportTable.stamp.value]);
}

export function ReportList({ reports }: { reports: ListedReport[] }) {
  return (
    <ul class={clsx("plain-list", styles.root)} aria-label={words.reports}>
      {reports.map(({ id, report }) => (
        <li key={id}>
          <Link to={`/reports/${id}`} look={clsx("button", styles.report)}>
            <Name>{titleOf(report)}</Name>{" "}
            <small>
              {describeDay(dayOf(new Date(report.startedAt)))}
              {/* The count of a game that is still open may be days old. */}
              {report.endedAt !== null &&
                report.players[0] &&
                ` · ${words.finished({ finished: countFinished(report), players: report.players.length })}`}
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** The latest reports on one deck, or with no `deck`, on anything. */
export function LatestReports({ deck }: { deck?: string }) {
  const reports = useReports()?.filter(({ report }) => !deck || report.deck?.id === deck);
  if (!reports?.[0]) return null;
  return (
    <section class="stack" aria-label={words.reports}>
      <h2>{words.reports}</h2>
      <ReportList reports={reports.slice(0, MOST_UNDER_A_DECK)} />
      {reports.length > MOST_UNDER_A_DECK && <Link to="/reports">{words.allReports}</Link>}
    </section>
  );
}
