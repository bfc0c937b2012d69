import { useLayoutEffect, useState } from "preact/hooks";
import { useLoaded } from "../../components/use-loaded.ts";
import { useRoomConnection } from "../../connection/use-room-connection.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { PageProps } from "../../routes.ts";
import { codeInUrl } from "../code-in-url.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { Loading } from "../loading.tsx";
import { RoomCode } from "../lobby/room-code.tsx";
import { useLastLook } from "../result/use-last-look.ts";
import { Connecting, OfflineNotice } from "../room/connection-state.tsx";
import { NoSuchRoom, RoomEnded } from "../room/room-ended.tsx";
import { type Scene, sceneOf } from "../room/scene.ts";
import { CodePad } from "./code-pad.tsx";
import { HideCodeButton } from "./hide-code-button.tsx";
import { TvLobby } from "./tv-lobby.tsx";
import { TvResult } from "./tv-result.tsx";
import "./watch.css";

/** The TV: a code goes in, and from then on it follows the room by itself. */
export default function WatchPage({ param }: PageProps) {
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    document.documentElement.classList.add("on-tv");
    return () => document.documentElement.classList.remove("on-tv");
  }, []);

  if (!param) return <CodePad />;
  const code = codeInUrl(param);
  return code ? <Watcher key={attempt} code={code} onRetry={() => setAttempt(attempt + 1)} /> : <NoSuchRoom tv />;
}

function Watcher({ code, onRetry }: { code: string; onRetry(): void }) {
  const connection = useRoomConnection(code, { type: "watch" });
  const [ending, room] = [connection.ending.value, connection.room.value];
  if (ending) return <RoomEnded ending={ending} code={code} tv onRetry={onRetry} />;
  if (!room) return <Connecting />;
  return (
    <>
      <Tv scene={sceneOf(connection, room)} />
      <OfflineNotice online={connection.online.value} />
    </>
  );
}

function Tv({ scene }: { scene: Scene }) {
  const { connection, room, company } = scene;
  const ui = useLoaded(GAME_ENTRIES[room.game].load);
  const frame = connection.frame.value;
  const lastLook = useLastLook(frame);

  if (!frame) return <TvLobby scene={scene} />;
  if (!ui) return <Loading />;
  if (frame.view.result && !lastLook) return <TvResult scene={scene} ui={ui} view={frame.view} />;
  return (
    <GameScreen
      key={frame.view.startedAt}
      ui={ui}
      frame={frame}
      {...company}
      canMove={false}
      onMove={async () => false}
      onClose={() => undefined}
      serverNow={connection.serverNow}
      tv
    >
      <div class="tv-corner panel">
        <RoomCode room={room} />
      </div>
      <HideCodeButton />
    </GameScreen>
  );
}
