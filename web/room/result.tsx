import { useState } from "preact/hooks";
import * as words from "#words/room";
import { challengeAFriend } from "#words/solo-stats";
import type { GameView } from "../../src/protocol/server-messages.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { FinalCount } from "../table/final-count.tsx";
import { SoloStats } from "../table/solo-stats.tsx";
import { Button } from "../ui/buttons.tsx";
import { useBack } from "../ui/navigation.ts";
import { useLoadedDialog } from "../ui/use-loaded.ts";
import { ChangeGame, DealForm } from "./deal.tsx";
import { AskedAgain, Standings } from "./evening.tsx";
import { WaitingForHost } from "./notices.tsx";

interface ResultScreenProps {
  visit: Visit;
  ui: GameUi;
  view: GameView;
  alone: boolean;
  onReview(startedAt: number): void;
}

export function ResultScreen({ visit, ui, view, alone, onReview }: ResultScreenProps) {
  const [again, setAgain] = useState(false);
  const back = again && visit.hosting ? () => setAgain(false) : null;
  useBack(back);
  if (back) {
    return (
      <>
        <DealForm visit={visit} ui={ui} alone={alone} />
        <Button look="text-button" onClick={back}>
          {words.backToCount}
        </Button>
      </>
    );
  }
  const asked = visit.room.again?.some((id) => id === visit.me?.id);
  const review = () => {
    // Asked for at the tap, since the host may deal again before the review's code has arrived.
    visit.session.send({ type: "sync", record: true });
    onReview(view.startedAt);
  };
  return (
    <>
      <FinalCount ui={ui} view={view} {...visit.viewpoint}>
        <SoloStats visit={visit} ui={ui} view={view} />
        {/* A race has a record only for those who raced. What it forgot of a deck is for all. */}
        {(view.kind !== "race" || visit.session.board.value || "forgotten" in view) && (
          <Button onClick={review}>{words.review}</Button>
        )}
        {view.kind !== "race" && visit.viewpoint.you && ui.soloResult(view) && (
          <ChallengeOffer visit={visit} startedAt={view.startedAt} />
        )}
      </FinalCount>
      <Standings visit={visit} />
      <div class="next-step">
        <AskedAgain visit={visit} />
        {visit.hosting ? (
          <div class="row">
            <Button look="button primary" onClick={() => setAgain(true)}>
              {words.playAgain}
            </Button>
            <ChangeGame visit={visit} />
          </div>
        ) : (
          <div class="row">
            <Button look={asked ? "button" : "button primary"} onClick={() => visit.session.send({ type: "again" })}>
              {words.again}
            </Button>
            <WaitingForHost visit={visit} />
          </div>
        )}
      </div>
    </>
  );
}

const loadChallenge = () => import("./room-challenge.tsx");

/** For the final count of a game that was played alone. All but the button is fetched at the tap. */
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
