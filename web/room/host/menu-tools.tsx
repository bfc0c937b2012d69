import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/host";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { ReportButton } from "../report/latest.tsx";
import { DeleteRoom, KeepRoom } from "./lasting-tools.tsx";
import { usePhotosButton } from "./photos-button.tsx";

export function PauseButton({ visit: { session, room, apart }, onPause }: { visit: Visit; onPause(): void }) {
  if (room.phase !== "playing" || apart || session.frame.value?.view.pausedBy) return null;
  const pause = () => {
    session.send({ type: "pause", paused: true });
    onPause();
  };
  return <Button onClick={pause}>{words.pause}</Button>;
}

/** The lock is in view, and whatever is seldom wanted opens beside it. */
export function RoomSwitches({ visit }: { visit: Visit }) {
  const { session, room, owning } = visit;
  const [showsAll, setShowsAll] = useState(false);
  const photos = usePhotosButton(visit);
  const watchers = session.door.value?.watchers;
  return (
    <>
      <div class="row">
        {room.photos ? (
          photos.button
        ) : (
          <Button look="button small" onClick={() => session.send({ type: "lock", locked: !room.locked })}>
            {room.locked ? words.unlock : words.lock}
          </Button>
        )}
        <button type="button" class="button small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {words.settings}
        </button>
      </div>
      {showsAll && <Settings visit={visit} photosButton={photos.button} />}
      {photos.dialog}
      {!session.frame.value && <ReportButton visit={visit} look="button small" ofAnyGame />}
      {!!watchers && (
        <p class="note">
          <span>{words.watchers({ count: watchers })}</span>
          {owning && showsAll && (
            <Button look="button small" onClick={() => session.send({ type: "dismiss-watchers" })}>
              {words.sendAway}
            </Button>
          )}
        </p>
      )}
    </>
  );
}

function Settings({ visit, photosButton }: { visit: Visit; photosButton: ComponentChildren }) {
  const { session, room, owning } = visit;
  const takesPhotos = !room.photos && GAME_ENTRIES[room.game].takesDecks && room.phase !== "playing";
  return (
    <div class="row">
      {!visit.apart && (
        <Button
          look="button small"
          onClick={() => session.send({ type: "allow-reactions", allowed: !!room.reactionsOff })}
        >
          {room.reactionsOff ? words.reactionsOn : words.reactionsOff}
        </Button>
      )}
      {takesPhotos && photosButton}
      {owning && <KeepRoom visit={visit} />}
      {owning && room.code === room.longCode && <DeleteRoom visit={visit} />}
    </div>
  );
}
