import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/report";
import { deleteReport, type ListedReport } from "../../device/reports.ts";
import { useTabTitle } from "../../links/link-page.tsx";
import { ReportList, useReports } from "../../room/report/report-list.tsx";
import { ReportView } from "../../room/report/report-view.tsx";
import { Button, Link } from "../../ui/buttons.tsx";
import { navigate, type PageProps } from "../../ui/navigation.ts";
import { DeadEnd, Heading, Loading, Logo, Page } from "../../ui/page.tsx";
import { Refresher } from "./refresher.tsx";
import styles from "./reports-page.module.css";

/** `/reports` lists the reports on this device, and `/reports/:id` is one of them. */
export default function ReportsPage({ param }: PageProps) {
  useTabTitle(words.reports);
  const reports = useReports();
  if (!reports) return <Loading />;
  const one = reports.find(({ id }) => id === param);
  if (param && !one) {
    const toAll = (
      <Link to="/reports" look="button primary">
        {words.allReports}
      </Link>
    );
    return (
      <DeadEnd title={words.notHere} action={toAll}>
        {words.none}
      </DeadEnd>
    );
  }
  return (
    <Page>
      <div class={clsx("stack", styles.root, one && styles.one)}>
        <Link to="/" look={styles.home}>
          <Logo />
        </Link>
        <div class="panel stack">
          <Heading>{one ? words.report : words.reports}</Heading>
          {one ? <OneReport {...one} /> : reports[0] ? <ReportList reports={reports} /> : <p>{words.none}</p>}
        </div>
      </div>
    </Page>
  );
}

function OneReport(listed: ListedReport) {
  const { id, report } = listed;
  const [asks, setAsks] = useState(false);
  const remove = () => {
    navigate("/reports", "replaceState");
    deleteReport(id);
  };
  return (
    <>
      <Refresher {...listed} />
      <ReportView report={report} />
      <div class="links">
        <Link to="/reports">{words.allReports}</Link>
        <Button look="text-button" onClick={() => setAsks(!asks)}>
          {words.remove}
        </Button>
      </div>
      {asks && (
        <Button look="button danger" onClick={remove}>
          {words.yesRemove}
        </Button>
      )}
    </>
  );
}
