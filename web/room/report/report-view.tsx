import { clsx } from "clsx";
import { useState } from "preact/hooks";
import { showAll } from "#words/crowd";
import deckWords from "#words/deck";
import * as words from "#words/report";
import type { Deck } from "../../../src/games/deck.ts";
import type { Report } from "../../../src/protocol/report.ts";
import { bringDeck } from "../../decks/brought.ts";
import { saveFile } from "../../device/save-file.ts";
import { Button } from "../../ui/buttons.tsx";
import { dayOf, describeMoment } from "../../ui/calendar.ts";
import { useIsBigScreen } from "../../ui/hooks.ts";
import { Name } from "../../ui/players.tsx";
import { usePrinted } from "../../ui/use-printed.tsx";
import { StartButtons } from "../start-buttons.tsx";
import { reportAsCsv } from "./csv.ts";
import { countFinished, hardOnesOf, type Order, titleOf } from "./reading.ts";
import { HardestTable, PlayersTable } from "./tables.tsx";
import styles from "./report-view.module.css";

/** So many of the hardest pairs leave the players in view. */
const HARDEST_AT_FIRST = 5;
const HARDEST_ON_PAPER = 20;

interface ReportViewProps {
  report: Report;
  /** Deals from a deck in the room that is open. Without it, that takes a new table. */
  onPlayHere?: ((deck: Deck) => void) | undefined;
}

export function ReportView({ report, onPlayHere }: ReportViewProps) {
  const { players, hardest } = report;
  const [order, setOrder] = useState<Order>("name");
  const [showsAll, setShowsAll] = useState(false);
  const isWide = useIsBigScreen();
  usePrinted(
    () => (
      <div class={clsx("stack", styles.paper)}>
        <Summary report={report} />
        <HardestTable report={report} most={HARDEST_ON_PAPER} isWide />
        <PlayersTable report={report} order={order} isWide />
      </div>
    ),
    [report, order],
  );
  const save = () =>
    saveFile(`${titleOf(report)} ${dayOf(new Date(report.startedAt))}.csv`, "text/csv", reportAsCsv(report));

  return (
    <>
      <div class={styles.head}>
        <Summary report={report} />
        <div class="row">
          <Button look="button small" onClick={save}>
            {deckWords.saveCsv}
          </Button>
          <Button look="button small" onClick={() => print()}>
            {words.print}
          </Button>
        </div>
      </div>
      {!players[0] && <p>{words.nobodyYet}</p>}
      <HardestTable report={report} most={showsAll ? hardest.length : HARDEST_AT_FIRST} isWide={isWide} />
      {hardest[0] && (
        <div class={styles.next}>
          <PlayHardOnes report={report} onPlayHere={onPlayHere} />
          {!showsAll && hardest.length > HARDEST_AT_FIRST && (
            <Button look="text-button" onClick={() => setShowsAll(true)}>
              {showAll({ count: hardest.length })}
            </Button>
          )}
        </div>
      )}
      <PlayersTable report={report} order={order} onOrder={setOrder} isWide={isWide} />
    </>
  );
}

function Summary({ report }: { report: Report }) {
  const { players, endedAt, madeAt } = report;
  return (
    <div>
      <h2>
        <Name>{titleOf(report)}</Name>
      </h2>
      <p class="quiet">{endedAt ? describeMoment(endedAt) : words.stillOpen({ when: describeMoment(madeAt) })}</p>
      {players[0] && (
        <p>
          <b>{words.finished({ finished: countFinished(report), players: players.length })}</b>
        </p>
      )}
      {players.some(({ goes = 1 }) => goes > 1) && <p class="quiet">{words.firstGoes}</p>}
    </div>
  );
}

function PlayHardOnes({ report, onPlayHere }: Pick<ReportViewProps, "report" | "onPlayHere">) {
  const [asksWhere, setAsksWhere] = useState(false);
  const deck = hardOnesOf(report);
  if (!deck) return null;
  if (!asksWhere) {
    return (
      <Button look="button primary" onClick={() => (onPlayHere ? onPlayHere(deck) : setAsksWhere(true))}>
        {words.playHardOnes}
      </Button>
    );
  }
  return (
    <StartButtons
      game={report.game}
      labels={deckWords}
      alonePath={`/play/${report.game}/deck`}
      onLeave={(table = "device") => bringDeck(table, deck)}
    />
  );
}
