import { useEffect } from "preact/hooks";
import { knock } from "#words/invite";
import * as words from "#words/room-ended";
import { CLOSE, SEAT_TAKEN } from "../../src/protocol/close-codes.ts";
import { forgetLastRoom } from "../device/last-room.ts";
import { unlistRoom } from "../device/lasting-rooms.ts";
import type { Ending } from "../session/session.ts";
import { Button, Link } from "../ui/buttons.tsx";
import { DeadEnd } from "../ui/page.tsx";

type Words = [title: string, explanation: string, retry?: string];

const FULL: Words = [words.noPlace, words.full, words.tryAgain];

const CLOSINGS: Record<number, Words> = {
  [CLOSE.left]: [words.youLeft, words.leftInAnotherTab, words.joinAgain],
  [CLOSE.removed]: [words.removed, words.ifAMistake, knock],
  [CLOSE.replaced]: [words.elsewhere, words.tooManyTabs, words.playHere],
};

export interface RoomEndedProps {
  /** None for a code that is no room's. */
  ending?: Ending;
  code?: string;
  /** A TV, which is offered its code pad as the way out. */
  tv?: boolean;
  /** Tries again, and knocks if need be. */
  onRetry?(): void;
}

/** Why someone is out of a room, and what they can do about it. */
export default function RoomEnded({ ending, code, tv, onRetry }: RoomEndedProps) {
  const isGone = !ending || (ending.kind === "closed" && ending.closeCode === CLOSE.noSuchRoom);
  useEffect(() => {
    if (isGone && code) unlistRoom(code);
    if (ending?.kind === "closed" && ending.closeCode !== CLOSE.replaced && !tv) forgetLastRoom(code);
  }, []);
  if (isGone) return <NoSuchRoom tv={tv} />;
  const [title, explanation, retry] = explain(ending, tv);
  const action = retry && onRetry && (
    <>
      <Button look="button primary" onClick={onRetry}>
        {retry}
      </Button>
      {ending.kind === "refused" && ending.refusal.reason === "room-full" && (
        <Link to={`/watch/${code}`} look="button">
          {words.watchInstead}
        </Link>
      )}
    </>
  );
  return (
    <DeadEnd title={title} action={action}>
      {explanation}
    </DeadEnd>
  );
}

function NoSuchRoom({ tv }: { tv?: boolean | undefined }) {
  const anotherCode = tv && (
    <Link to="/watch" look="button primary">
      {words.anotherCode}
    </Link>
  );
  return (
    <DeadEnd title={words.noSuchRoom} action={anotherCode}>
      {words.wrongOrClosed}
    </DeadEnd>
  );
}

function explain(ending: Ending, tv?: boolean): Words {
  if (ending.kind === "turned-away") return [words.notLetIn, words.turnedAway];
  if (ending.kind === "closed") {
    if (ending.reason === SEAT_TAKEN) return [words.seatMoved, words.seatTakenBack, words.joinAgain];
    const isSentAway = tv && ending.closeCode === CLOSE.removed;
    return isSentAway ? [words.sentAway, words.askTheHost, words.tryAgain] : (CLOSINGS[ending.closeCode] ?? FULL);
  }
  const { reason, message } = ending.refusal;
  if (reason === "locked") return [words.locked, words.askTheHost, knock];
  return [reason === "room-full" ? words.noPlace : words.notLetIn, message, words.tryAgain];
}
