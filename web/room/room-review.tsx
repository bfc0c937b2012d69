import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/room-review";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { type Replay, replayOf } from "../links/replay.ts";
import type { Session } from "../session/session.ts";
import type { Visit } from "../session/visit.ts";
import type { RoomUi } from "../table/modes/mode.ts";
import { GameReview, ReplayActions, ReviewDialog, ReviewOfRoom } from "../table/review.tsx";

/** A finished game. It is held on to, since the room may deal another while this one is being read. */
export interface Reviewed {
  ui: RoomUi;
  view: GameView;
}

export interface RoomReviewProps extends Reviewed {
  visit: Visit;
  onClose(): void;
}

/** The review of a room's game, over whatever the room is doing now. */
export default function RoomReview({ visit, ui, view, onClose }: RoomReviewProps) {
  const replay = useRecord(visit.session, view.startedAt);
  const [hasRecord] = useState(ui.hasRecord);
  return (
    <ReviewDialog onClose={onClose}>
      <ReviewOfRoom ui={ui} view={view} />
      {typeof replay === "object" ? (
        <>
          <ReplayActions finished={replay.finished} place={visit.place} />
          <GameReview replay={replay} you={visit.me?.id} />
        </>
      ) : (
        hasRecord && <p>{replay === "awaited" ? words.goingOver : words.recordGone}</p>
      )}
    </ReviewDialog>
  );
}

/**
 * The room's game that began at `startedAt`, played through from its record. It is asked for until it has come, and
 * again if a player is renamed or removed. Then it stays, whatever the room goes on to.
 */
export function useRecord(session: Session, startedAt: number): Replay | "awaited" | "gone" {
  const record = session.record.value?.startedAt === startedAt ? session.record.value : null;
  const onTable = session.frame.value?.view.startedAt === startedAt;
  const members = session.room.value?.members ?? [];
  const isCurrent = record?.players.every(({ name }) => members.some((member) => member.name === name));
  const asks = !isCurrent && onTable && session.online.value;
  useEffect(() => {
    if (asks) session.send({ type: "sync", record: true });
  }, [asks]);
  return useMemo(() => record && replayOf(record), [record]) ?? (onTable && !record ? "awaited" : "gone");
}

/** The review in short, beside a TV's final count. */
export function TvReview({ visit, ui, view }: Reviewed & { visit: Visit }) {
  return ui.hasRecord() ? <BriefReview visit={visit} view={view} /> : <ReviewOfRoom ui={ui} view={view} brief />;
}

function BriefReview({ visit, view }: { visit: Visit; view: GameView }) {
  const replay = useRecord(visit.session, view.startedAt);
  return typeof replay === "object" ? <GameReview replay={replay} brief /> : null;
}
