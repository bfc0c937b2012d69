import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/icon.tsx";
import { useLoaded } from "../../components/use-loaded.ts";
import type { Ending } from "../../connection/room-connection.ts";
import { useRoomConnection } from "../../connection/use-room-connection.ts";
import { type Identity, rememberIdentity, rememberName, setTabIdentity } from "../../device/identity.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { navigate } from "../../navigation.ts";
import type { RoomReviewProps } from "../../review/room-review.tsx";
import { Loading } from "../loading.tsx";
import { LobbyScreen } from "../lobby/lobby-screen.tsx";
import { ResultScreen } from "../result/result-screen.tsx";
import { useLastLook } from "../result/use-last-look.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { Connecting, OfflineNotice } from "./connection-state.tsx";
import { LeaveDialog, shouldAskBeforeLeaving } from "./leave-dialog.tsx";
import { PlayScreen } from "./play-screen.tsx";
import { RoomFrame } from "./room-frame.tsx";
import { RoomMenu } from "./room-menu.tsx";
import { type Scene, sceneOf } from "./scene.ts";
import { useBackButton } from "./use-back-button.ts";

const loadReview = () => import("../../review/room-review.tsx");

interface RoomPageProps {
  identity: Identity;
  typedName: boolean;
  onEnd(ending: Ending): void;
}

/** A member's connection to a room, and what the device remembers of it. */
export function RoomPage({ identity, typedName, onEnd }: RoomPageProps) {
  const { code, token } = identity;
  const connection = useRoomConnection(code, { type: "join", token, name: identity.name });
  const [ending, room] = [connection.ending.value, connection.room.value];
  const scene = room && sceneOf(connection, room);
  const name = scene?.me?.name;

  useLayoutEffect(() => {
    if (ending) onEnd(ending);
  }, [ending]);
  useLayoutEffect(() => {
    if (name) rememberIdentity({ ...identity, name });
  }, [name]);
  useLayoutEffect(() => {
    if (name && typedName) rememberName(identity.name.trim());
  }, [Boolean(name)]);

  return scene ? <Room scene={scene} cameAlone={identity.alone ?? false} /> : <Connecting />;
}

function Room({ scene, cameAlone }: { scene: Scene; cameAlone: boolean }) {
  const { connection, room } = scene;
  const [dialog, setDialog] = useState<"menu" | "leave" | null>(null);
  /** When the game whose review is open began. */
  const [reviewed, setReviewed] = useState<number>();
  const ui = useLoaded(GAME_ENTRIES[room.game].load);
  const frame = connection.frame.value;
  const lastLook = useLastLook(frame);
  const alone = cameAlone && room.members.length === 1;

  // Someone who plays alone has nobody to wait for in the lobby.
  const [skipsLobby, setSkipsLobby] = useState(alone && !room.options);
  useEffect(() => {
    if (room.phase !== "lobby" || !connection.online.value) setSkipsLobby(false);
    else if (skipsLobby) connection.send({ type: "start" });
  }, [room.phase, connection.online.value]);

  const sayGoodbye = () => connection.online.value && connection.send({ type: "leave" });
  const leave = () => {
    sayGoodbye();
    setTabIdentity(room.code, null);
    navigate("/", "replaceState");
  };
  const asksFirst = shouldAskBeforeLeaving(scene);
  const close = asksFirst ? () => setDialog("leave") : leave;
  useBackButton(asksFirst ? close : null, sayGoodbye);

  const menuButton = <IconButton icon="menu" label="Room and players" onClick={() => setDialog("menu")} />;

  function screen() {
    if (ui && frame && (!frame.view.result || lastLook)) {
      return <PlayScreen scene={scene} ui={ui} frame={frame} tools={menuButton} onClose={close} />;
    }
    if (room.phase === "lobby" ? skipsLobby : !ui) return <Loading />;
    return (
      <RoomFrame scene={scene} ui={ui} tools={menuButton} onClose={close}>
        {room.phase === "lobby" && <LobbyScreen scene={scene} />}
        {room.phase === "table" && ui && <TableScreen scene={scene} ui={ui} alone={alone} />}
        {room.phase === "over" && ui && frame && (
          <ResultScreen scene={scene} ui={ui} view={frame.view} alone={alone} onReview={setReviewed} />
        )}
      </RoomFrame>
    );
  }

  return (
    <>
      {screen()}
      {reviewed && <LazyReview scene={scene} startedAt={reviewed} onClose={() => setReviewed(undefined)} />}
      {dialog === "menu" && <RoomMenu scene={scene} onClose={() => setDialog(null)} />}
      {dialog === "leave" && <LeaveDialog scene={scene} onLeave={leave} onClose={() => setDialog(null)} />}
      <OfflineNotice online={connection.online.value} />
    </>
  );
}

function LazyReview(props: RoomReviewProps) {
  const RoomReview = useLoaded(loadReview);
  return RoomReview ? <RoomReview {...props} /> : null;
}
