// The owner's device asks for each report as it comes about, so that it has it before the next deal.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/report";
import type { Report } from "../../../src/protocol/report.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useTimer } from "../../ui/hooks.ts";
import { showToast } from "../../ui/toast.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";

/** A class that arrives together changes the room many times in a second. */
const SETTLES_IN = 300;

const latest = signal<Report | null>(null);
const loadDialog = () => import("./report-dialog.tsx");

export function ReportKeeper({ visit: { session, room, owning, place } }: { visit: Visit }) {
  const asks = owning && place === "server" && session.online.value;
  const lastGame = asks && room.lastGame?.startedAt;
  useEffect(() => {
    if (lastGame && !room.closesAt) session.tell({ type: "get-report", lastGame: true });
  }, [lastGame]);
  useTimer(asks && Boolean(room.closesAt) && SETTLES_IN, () => session.tell({ type: "get-report" }), [
    asks,
    room,
    session.frame.value,
  ]);

  useEffect(() => {
    const stop = session.subscribe(async (message) => {
      if (message.type !== "report") return;
      const { type, ...report } = message;
      latest.value = report;
      const store = await import("../../device/reports.ts").catch(() => null);
      const isKept = await store?.keepReport(room.longCode, report);
      if (!isKept && report.endedAt && report.deck) showToast(words.notKept);
    });
    return () => {
      stop();
      latest.value = null;
    };
  }, []);
  return null;
}

interface ReportButtonProps {
  visit: Visit;
  look?: string;
  /** It is offered even if its game has left the table. */
  ofAnyGame?: boolean;
  /** Opens the host's choices for another game. */
  onAgain?(): void;
}

export function ReportButton({ visit, look, ofAnyGame, onAgain }: ReportButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const ReportDialog = useLoadedDialog(isOpen && loadDialog, close);
  const report = latest.value;
  if (!report || !visit.owning) return null;
  if (!ofAnyGame && report.startedAt !== visit.session.frame.value?.view.startedAt) return null;
  const open = () => {
    if (visit.room.closesAt) visit.session.tell({ type: "get-report" });
    setIsOpen(true);
  };
  return (
    <>
      <Button look={look} onClick={open}>
        {words.report}
      </Button>
      {ReportDialog && <ReportDialog visit={visit} report={report} onAgain={onAgain} onClose={close} />}
    </>
  );
}
