import * as words from "#words/host";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { ReportButton } from "../report/latest.tsx";
import { LastingTools } from "./lasting-tools.tsx";
import { PhotosButton } from "./photos-button.tsx";

export function PauseButton({ visit: { session, room, apart }, onPause }: { visit: Visit; onPause(): void }) {
  if (room.phase !== "playing" || apart || session.frame.value?.view.pausedBy) return null;
  const pause = () => {
    session.send({ type: "pause", paused: true });
    onPause();
  };
  return <Button onClick={pause}>{words.pause}</Button>;
}

export function RoomSwitches({ visit }: { visit: Visit }) {
  const { session, room, owning } = visit;
  const takesPhotos = room.photos || (GAME_ENTRIES[room.game].takesDecks && room.phase !== "playing");
  const watchers = session.door.value?.watchers;
  return (
    <>
      <div class="row">
        {!room.photos && (
          <Button look="button small" onClick={() => session.send({ type: "lock", locked: !room.locked })}>
            {room.locked ? words.unlock : words.lock}
          </Button>
        )}
        {!visit.apart && (
          <Button
            look="button small"
            onClick={() => session.send({ type: "allow-reactions", allowed: !!room.reactionsOff })}
          >
            {room.reactionsOff ? words.reactionsOn : words.reactionsOff}
          </Button>
        )}
      </div>
      {owning && takesPhotos && <PhotosButton visit={visit} />}
      {owning && <LastingTools visit={visit} />}
      {!session.frame.value && <ReportButton visit={visit} look="button small" ofAnyGame />}
      {!!watchers && (
        <p class="note">
          <span>{words.watchers({ count: watchers })}</span>
          {owning && (
            <Button look="button small" onClick={() => session.send({ type: "dismiss-watchers" })}>
              {words.sendAway}
            </Button>
          )}
        </p>
      )}
    </>
  );
}
