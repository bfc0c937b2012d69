import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/room-review";
import { isRace } from "../../src/protocol/race.ts";
import { ForgottenInRace } from "../games/match-maker/deck/forgotten.tsx";
import { type Replay, replayOf } from "../links/replay.ts";
import type { Session } from "../session/session.ts";
import type { Visit } from "../session/visit.ts";
import { GameReview, ReplayActions, ReviewDialog } from "../table/review.tsx";

export interface RoomReviewProps {
  visit: Visit;
  /** Names the game, since the room may deal another while this one is being read. */
  startedAt: number;
  onClose(): void;
}

/** The review of a room's game, over whatever the room is doing now. */
export default function RoomReview({ visit, startedAt, onClose }: RoomReviewProps) {
  const replay = useRecord(visit.session, startedAt);
  const [forgotten] = useState(() => forgottenInRace(visit.session, startedAt));
  return (
    <ReviewDialog onClose={onClose}>
      {forgotten && <ForgottenInRace forgotten={forgotten} />}
      {replay === "awaited" && !forgotten && <p>{words.goingOver}</p>}
      {replay === "gone" && !forgotten && <p>{words.recordGone}</p>}
      {typeof replay === "object" && (
        <>
          <ReplayActions finished={replay.finished} place={visit.place} />
          <GameReview replay={replay} />
        </>
      )}
    </ReviewDialog>
  );
}

function forgottenInRace({ frame }: Session, startedAt: number) {
  const view = frame.value?.view;
  return isRace(view) && view.startedAt === startedAt ? view.forgotten : undefined;
}

/**
 * The room's game that began at `startedAt`, played through from its record. It is asked for until it has come, and
 * then it stays, whatever the room goes on to.
 */
export function useRecord(session: Session, startedAt: number): Replay | "awaited" | "gone" {
  const record = session.record.value?.startedAt === startedAt ? session.record.value : null;
  const onTable = session.frame.value?.view.startedAt === startedAt;
  const asks = !record && onTable && session.online.value;
  useEffect(() => {
    if (asks) session.send({ type: "sync", record: true });
  }, [asks]);
  return useMemo(() => record && replayOf(record), [record]) ?? (onTable && !record ? "awaited" : "gone");
}

/** The review in short, beside a TV's final count. */
export function TvReview({ visit, startedAt }: { visit: Visit; startedAt: number }) {
  const replay = useRecord(visit.session, startedAt);
  const forgotten = forgottenInRace(visit.session, startedAt);
  if (forgotten) return <ForgottenInRace forgotten={forgotten} brief />;
  return typeof replay === "object" ? <GameReview replay={replay} brief /> : null;
}
