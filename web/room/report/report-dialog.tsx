import { useState } from "preact/hooks";
import * as words from "#words/report";
import type { Deck } from "../../../src/games/deck.ts";
import type { Report } from "../../../src/protocol/report.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ReportView } from "./report-view.tsx";
import styles from "./report-dialog.module.css";

interface ReportDialogProps {
  visit: Visit;
  report: Report;
  onAgain: (() => void) | undefined;
  onClose(): void;
}

export default function ReportDialog({ visit: { session, room }, report, onAgain, onClose }: ReportDialogProps) {
  // A presenter's screen is there for everyone to see.
  const [asks, setAsks] = useState(Boolean(room.presenter));
  if (asks) {
    return (
      <Dialog title={words.report} onClose={onClose}>
        <p>{words.namesEveryone}</p>
        <Button look="button primary" onClick={() => setAsks(false)}>
          {words.openReport}
        </Button>
      </Dialog>
    );
  }

  async function playHere(deck: Deck): Promise<void> {
    if (!(await session.send({ type: "set-deck", deck }))) return;
    onClose();
    onAgain?.();
  }
  return (
    <Dialog key="report" title={words.report} look={styles.root} onClose={onClose}>
      <ReportView report={report} onPlayHere={onAgain && playHere} />
      <p class="quiet">{words.keptHere}</p>
    </Dialog>
  );
}
