import type { ComponentChildren } from "preact";
import * as words from "#words/tv";
import { useScreenAwake } from "../../device/wake-lock.ts";
import { useDrawingParts } from "../../room/drawing/load.ts";
import { RoomCode } from "../../room/invite-card.tsx";
import { useNews } from "../../room/news.ts";
import type { Visit } from "../../session/visit.ts";
import { useLastLook } from "../../table/final-count.tsx";
import type { RoomUi } from "../../table/modes/mode.ts";
import { RoomGame } from "../../table/room-game.tsx";
import { Loading } from "../../ui/page.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import { TvLobby } from "./between-games.tsx";
import { CornerInvite } from "./corner-invite.tsx";
import { TvCrown, TvResult } from "./stage.tsx";
import { Strip } from "./strip.tsx";
import styles from "./big-screen.module.css";

/** Nobody touches a TV, and it has to be there after a long break. */
const MINUTES_AWAKE = 120;

export function useTvAwake(visit: Visit | null): void {
  const session = visit?.session;
  useScreenAwake(
    !session?.ending.value && (visit?.room.phase === "playing" ? session?.frame.value : visit),
    MINUTES_AWAKE,
  );
}

interface BigScreenProps {
  visit: Visit;
  ui: RoomUi | undefined;
  /** A screen to show in place of the room's. */
  instead?: ComponentChildren;
  /** The controls for its strip. */
  children: ComponentChildren;
}

/** A room as everyone sees it from across a room: on a TV that watches, or on a presenter's screen. */
export function BigScreen({ visit, ui, instead, children }: BigScreenProps) {
  const { session, room, hosting } = visit;
  const frame = session.frame.value;
  const lastLook = useLastLook(frame, ui);
  const Drawing = useDrawingParts(visit);
  useNews(visit, ui);
  const showsBoard = !instead && !room.crowned && frame && (!frame.view.result || lastLook);

  function screen() {
    if (room.crowned) return <TvCrown visit={visit} />;
    if (room.drawing) return Drawing ? <Drawing.TvRound visit={visit} round={room.drawing} /> : <Loading />;
    if (!frame) return <TvLobby visit={visit} />;
    if (!ui) return <Loading />;
    if (!showsBoard) {
      const count = <TvResult visit={visit} ui={ui} view={frame.view} />;
      return Drawing ? <Drawing.TvGallery view={frame.view}>{count}</Drawing.TvGallery> : count;
    }
    return (
      <RoomGame visit={visit} ui={ui} frame={frame} onClose={() => undefined} invite={<RoomCode room={room} />} tv>
        {ui.hasSideColumn && <NextInLine visit={visit} />}
        <CornerInvite room={room} />
      </RoomGame>
    );
  }

  return (
    <>
      {instead || screen()}
      <Strip
        builtIn={Boolean(instead) || (room.phase === "lobby" && !room.crowned)}
        stays={hosting && Boolean(frame?.view.pausedBy)}
        hasSideColumn={Boolean(showsBoard && ui?.hasSideColumn)}
        hosting={hosting}
      >
        {children}
      </Strip>
    </>
  );
}

const MOST_NAMED = 3;

/** Those who are here and want to play, but have no seat in this game. */
function NextInLine({ visit: { members, room } }: { visit: Visit }) {
  const waiting = members.filter(
    ({ id, bot, present, out, claims }) => present && !out && !bot && !claims && !room.seats.includes(id),
  );
  if (waiting.length === 0) return null;
  const named = waiting.slice(0, waiting.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  return (
    <div class={styles.nextInLine}>
      <b>{words.nextInLine}</b>
      <ul class="plain-list" aria-label={words.nextInLine}>
        {named.map((player) => (
          <li key={player.id}>
            <Avatar player={player} look={styles.mark} />
            <Name look="name">{player.name}</Name>
          </li>
        ))}
      </ul>
      {waiting.length > named.length && <b>{words.andMore({ count: waiting.length - named.length })}</b>}
    </div>
  );
}
