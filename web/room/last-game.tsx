import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/last-game";
import { places } from "#words/table";
import type { LastGameMessage } from "../../src/protocol/server-messages.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { replayOf } from "../links/replay.ts";
import type { Visit } from "../session/visit.ts";
import { useRoomUi } from "../table/modes/list.ts";
import { PlaceList } from "../table/place-list.tsx";
import { GameReview, ReplayActions, ReviewDialog, ReviewOfRoom } from "../table/review.tsx";
import { toPlayers } from "../ui/players.tsx";
import { useDrawingParts } from "./drawing/load.ts";

/** A game that is no longer on the table. It is asked for until it has come, and then it stays, whatever follows. */
export default function LastGameDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session } = visit;
  const [last, setLast] = useState<LastGameMessage>();
  const asks = !last && session.online.value;
  useEffect(() => {
    if (!asks) return;
    session.send({ type: "sync", lastGame: true });
    return session.subscribe((message) => message.type === "last-game" && setLast(message));
  }, [asks]);
  return (
    <ReviewDialog onClose={onClose}>
      {last ? <LastGame visit={visit} last={last} /> : <p>{words.fetching}</p>}
    </ReviewDialog>
  );
}

function LastGame({ visit, last: { game, players, view, record } }: { visit: Visit; last: LastGameMessage }) {
  const ui = useRoomUi(visit, game, view);
  const Drawing = useDrawingParts(visit);
  const replay = useMemo(() => record && replayOf(record), [record]);
  if (!ui) return <p>{words.fetching}</p>;
  const { heading, placings } = ui.outcome(view, { you: visit.me?.id ?? null, players: toPlayers(players) });
  return (
    <>
      <div>
        <p class="eyebrow">{words.lastGameOf({ game: GAME_ENTRIES[game].title })}</p>
        <h3>{heading}</h3>
      </div>
      {replay && <ReplayActions finished={replay.finished} place={visit.place} />}
      <PlaceList variant="result" label={places} placings={placings} />
      {Drawing && <Drawing.Gallery view={view} plain />}
      <ReviewOfRoom ui={ui} view={view} />
      {replay && <GameReview replay={replay} you={visit.me?.id} />}
    </>
  );
}
