import { clsx } from "clsx";
import * as words from "#words/room";
import type { GameView } from "../../src/protocol/server-messages.ts";
import type { Visit } from "../session/visit.ts";
import { FinalCount } from "../table/final-count.tsx";
import type { RoomUi } from "../table/modes/mode.ts";
import { Button } from "../ui/buttons.tsx";
import { useDrawingParts } from "./drawing/load.ts";
import { AskedAgain, Standings } from "./evening.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import { useHostParts, useSoloParts } from "./parts.ts";
import type { Reviewed } from "./room-review.tsx";
import styles from "./result.module.css";

interface ResultScreenProps {
  visit: Visit;
  ui: RoomUi;
  view: GameView;
  onReview(game: Reviewed): void;
  onAgain(): void;
}

export function ResultScreen({ visit, ui, view, onReview, onAgain }: ResultScreenProps) {
  const Host = useHostParts(visit);
  const Solo = useSoloParts(visit);
  const Drawing = useDrawingParts(visit);
  const outcome = ui.outcome(view, visit.viewpoint);
  const isSolo = Boolean(visit.viewpoint.you && !view.helped && ui.soloResult(view));
  const asked = visit.room.again?.some((id) => id === visit.me?.id);
  const review = () => {
    // The record is asked for at the tap, since the host may deal again before the review's code has arrived.
    visit.session.send({ type: "sync", record: true });
    onReview({ ui, view });
  };
  return (
    <>
      <FinalCount outcome={outcome}>
        {Solo && <Solo.SoloStats visit={visit} ui={ui} view={view} look={styles.stats} />}
        <div class={clsx("row", styles.lookingBack)}>
          {outcome.placings[0] && (ui.hasRecord() || ui.summaryOf?.(view)) && (
            <Button onClick={review}>{words.review}</Button>
          )}
          {Host && <Host.ReportButton visit={visit} onAgain={onAgain} />}
        </div>
        {ui.UnderCount && <ui.UnderCount visit={visit} view={view} />}
        {Solo && isSolo && <Solo.ChallengeOffer visit={visit} startedAt={view.startedAt} />}
      </FinalCount>
      {Drawing && <Drawing.Gallery view={view} />}
      {/* Keeping the gallery's cards brings this question up, and it must not push them away. */}
      {Host && <Host.SpareQuestion visit={visit} hasBest={isSolo} />}
      <Standings visit={visit} />
      <NextStep>
        <AskedAgain visit={visit} />
        <div class={clsx("row", styles.choices)}>
          {Host && <Host.NextGame visit={visit} onAgain={onAgain} />}
          {!visit.hosting && !visit.apart && (
            <>
              <Button look={asked ? "button" : "button primary"} onClick={() => visit.session.send({ type: "again" })}>
                {words.again}
              </Button>
              <WaitingForHost visit={visit} compact />
            </>
          )}
        </div>
      </NextStep>
    </>
  );
}
