import { useLayoutEffect, useState } from "preact/hooks";
import { anotherCode } from "#words/room-ended";
import * as words from "#words/tv";
import { codeInUrl } from "../../../src/protocol/room-code.ts";
import { useScreenAwake } from "../../device/wake-lock.ts";
import { keepWatchPass, watchPass } from "../../device/watch-pass.ts";
import { useNews } from "../../room/news.ts";
import { Connecting, Interruptions, OfflineNotice } from "../../room/notices.tsx";
import RoomEnded from "../../room/room-ended.tsx";
import { useSession } from "../../session/session.ts";
import { socketTo } from "../../session/socket.ts";
import { useVisit, type Visit } from "../../session/visit.ts";
import { useLastLook } from "../../table/final-count.tsx";
import { useRoomUi } from "../../table/modes/list.ts";
import { RoomGame } from "../../table/room-game.tsx";
import { Link } from "../../ui/buttons.tsx";
import type { PageProps } from "../../ui/navigation.ts";
import { Loading } from "../../ui/page.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import { TvLobby } from "./between-games.tsx";
import { CodePad } from "./code-pad.tsx";
import { Handheld, isHandheld } from "./handheld.tsx";
import { TvCrown, TvResult } from "./stage.tsx";
import { CornerInvite, TvControls } from "./tv-controls.tsx";
import styles from "./tv-page.module.css";

/** The TV: a code goes in, and from then on it follows the room by itself. */
export default function TvPage({ param }: PageProps) {
  useLayoutEffect(() => {
    document.documentElement.setAttribute("data-tv", "");
    return () => document.documentElement.removeAttribute("data-tv");
  }, []);

  const [tries, setTries] = useState(0);

  if (!param) return <CodePad />;
  const code = codeInUrl(param);
  return code ? (
    <Watcher key={tries} code={code} knock={tries > 0} onRetry={() => setTries(tries + 1)} />
  ) : (
    <RoomEnded tv />
  );
}

/** Nobody touches a TV, and it has to be there after a long break. */
const MINUTES_AWAKE = 120;

function Watcher({ code, knock, onRetry }: { code: string; knock: boolean; onRetry(): void }) {
  const session = useSession(socketTo(code), { type: "watch", knock, pass: watchPass(code) });
  const pass = session.pass.value;
  useLayoutEffect(() => {
    if (pass) keepWatchPass(code, pass);
  }, [pass]);
  const ending = session.ending.value;
  const visit = useVisit(session);
  const [Screen] = useState(() => (isHandheld() ? Handheld : Tv));
  useScreenAwake(!ending && (visit?.room.phase === "playing" ? session.frame.value : visit), MINUTES_AWAKE);
  if (ending) return <RoomEnded ending={ending} tv onRetry={onRetry} />;
  if (!visit) {
    return (
      <Connecting session={session}>
        <Link to="/watch">{anotherCode}</Link>
      </Connecting>
    );
  }
  return (
    <>
      <Screen visit={visit} />
      <Interruptions visit={visit} />
      <OfflineNotice session={session} />
    </>
  );
}

function Tv({ visit }: { visit: Visit }) {
  const { session, room } = visit;
  const ui = useRoomUi(visit);
  const frame = session.frame.value;
  const lastLook = useLastLook(frame, ui);
  useNews(visit, ui);

  if (room.crowned) return <TvCrown visit={visit} />;
  if (!frame) return <TvLobby visit={visit} />;
  if (!ui) return <Loading />;
  if (frame.view.result && !lastLook) return <TvResult visit={visit} ui={ui} view={frame.view} />;
  return (
    <RoomGame visit={visit} ui={ui} frame={frame} onClose={() => undefined} tv>
      {ui.hasSideColumn && <NextInLine visit={visit} />}
      <CornerInvite room={room} />
      <TvControls floating={!ui.hasSideColumn} />
    </RoomGame>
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
