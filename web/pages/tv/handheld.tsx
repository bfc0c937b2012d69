import * as words from "#words/tv";
import { DealScreen } from "../../room/deal.tsx";
import { useDrawingParts } from "../../room/drawing/load.ts";
import { Standings } from "../../room/evening.tsx";
import { Extras } from "../../room/extras.tsx";
import { LobbyScreen } from "../../room/lobby.tsx";
import { useNews } from "../../room/news.ts";
import { Reactions } from "../../room/reactions.tsx";
import { RoomFrame } from "../../room/room-frame.tsx";
import type { Visit } from "../../session/visit.ts";
import { FinalCount, useLastLook } from "../../table/final-count.tsx";
import { useRoomUi } from "../../table/modes/list.ts";
import { RoomGame } from "../../table/room-game.tsx";
import { Link } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";

/** A screen that is touched, or too small to be read from a sofa. */
export function isHandheld(): boolean {
  const touched = navigator.maxTouchPoints > 0 && matchMedia("(pointer: coarse)").matches;
  return touched || matchMedia("(max-width: 899px), (max-height: 499px)").matches;
}

/** Watching on a phone: a player's screens and buttons, with no seat, and the way to get one. */
export function Handheld({ visit }: { visit: Visit }) {
  const { session, room, viewpoint } = visit;
  const ui = useRoomUi(visit);
  const frame = session.frame.value;
  const lastLook = useLastLook(frame, ui);
  const Drawing = useDrawingParts(visit);
  useNews(visit, ui);

  const leave = () => navigate("/");
  const wayIn = (
    <p class="note">
      <span>{words.watching}</span>
      <Link to={`/join/${room.code}`} look="button small">
        {words.join}
      </Link>
    </p>
  );
  if (ui && frame && (!frame.view.result || lastLook)) {
    return (
      <RoomGame visit={visit} ui={ui} frame={frame} onClose={leave}>
        {wayIn}
        <Reactions visit={visit} />
      </RoomGame>
    );
  }
  return (
    <RoomFrame visit={visit} ui={ui} tools={null} onClose={leave}>
      {wayIn}
      {room.phase === "lobby" && <LobbyScreen visit={visit} />}
      {room.phase === "table" && !room.drawing && <DealScreen visit={visit} />}
      {room.drawing && Drawing && <Drawing.WatchedRound visit={visit} round={room.drawing} />}
      {ui && frame && <FinalCount outcome={ui.outcome(frame.view, viewpoint)} />}
      {frame && Drawing && <Drawing.Gallery view={frame.view} />}
      {frame && <Extras visit={visit} />}
      {frame && <Standings visit={visit} />}
    </RoomFrame>
  );
}
