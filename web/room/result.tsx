import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import { challengeAFriend } from "#words/solo-stats";
import type { GameView } from "../../src/protocol/server-messages.ts";
import type { Visit } from "../session/visit.ts";
import { FinalCount } from "../table/final-count.tsx";
import type { RoomUi } from "../table/modes/mode.ts";
import { SoloStats } from "../table/solo-stats.tsx";
import { Button } from "../ui/buttons.tsx";
import { useBack } from "../ui/navigation.ts";
import { useLoadedDialog } from "../ui/use-loaded.ts";
import { useDealForm } from "./deal.tsx";
import { AskedAgain, Standings } from "./evening.tsx";
import { NextStep, WaitingForHost } from "./next-step.tsx";
import type { Reviewed } from "./room-review.tsx";
import { SpareQuestion } from "./spare-question.tsx";
import styles from "./result.module.css";

interface ResultScreenProps {
  visit: Visit;
  ui: RoomUi;
  view: GameView;
  onReview(game: Reviewed): void;
}

export function ResultScreen({ visit, ui, view, onReview }: ResultScreenProps) {
  const [again, setAgain] = useState(false);
  const back = again && visit.hosting ? () => setAgain(false) : null;
  const DealForm = useDealForm(visit);
  useBack(back);
  if (back && DealForm) {
    return (
      <>
        <DealForm visit={visit} game={ui.game} />
        <Button look="text-button" onClick={back}>
          {words.backToCount}
        </Button>
      </>
    );
  }
  const outcome = ui.outcome(view, visit.viewpoint);
  const asked = visit.room.again?.some((id) => id === visit.me?.id);
  const review = () => {
    // The record is asked for at the tap, since the host may deal again before the review's code has arrived.
    visit.session.send({ type: "sync", record: true });
    onReview({ ui, view });
  };
  return (
    <>
      <FinalCount outcome={outcome}>
        <SoloStats visit={visit} ui={ui} view={view} look={styles.stats} />
        {outcome.placings[0] && (ui.hasRecord() || ui.summaryOf?.(view)) && (
          <Button onClick={review}>{words.review}</Button>
        )}
        {visit.viewpoint.you && ui.soloResult(view) && <ChallengeOffer visit={visit} startedAt={view.startedAt} />}
      </FinalCount>
      <SpareQuestion visit={visit} hasBest={Boolean(visit.viewpoint.you && ui.soloResult(view))} />
      <Standings visit={visit} />
      <NextStep>
        <AskedAgain visit={visit} />
        {visit.hosting ? (
          <div class={clsx("row", styles.choices)}>
            <Button look="button primary" onClick={() => setAgain(true)}>
              {words.playAgain}
            </Button>
            <Button onClick={() => visit.session.send({ type: "to-lobby" })}>{words.changeGame}</Button>
          </div>
        ) : (
          <div class={clsx("row", styles.choices)}>
            <Button look={asked ? "button" : "button primary"} onClick={() => visit.session.send({ type: "again" })}>
              {words.again}
            </Button>
            <WaitingForHost visit={visit} compact />
          </div>
        )}
      </NextStep>
    </>
  );
}

const loadChallenge = () => import("./room-challenge.tsx");

/** Offers to make a challenge of a game that was played alone. All but the button is fetched at the tap. */
function ChallengeOffer(props: { visit: Visit; startedAt: number }) {
  const [isOpen, setIsOpen] = useState(false);
  const RoomChallenge = useLoadedDialog(isOpen && loadChallenge, () => setIsOpen(false));
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{challengeAFriend}</Button>
      {RoomChallenge && <RoomChallenge {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
