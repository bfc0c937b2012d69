import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import { useScreenAwake } from "../device/wake-lock.ts";
import type { Frame } from "../session/frames.ts";
import { otherPeoplePresent, type Visit } from "../session/visit.ts";
import { useLastLook } from "../table/final-count.tsx";
import { useRoomUi } from "../table/modes/list.ts";
import type { RoomUi } from "../table/modes/mode.ts";
import { RoomGame } from "../table/room-game.tsx";
import { IconButton } from "../ui/buttons.tsx";
import { useBack } from "../ui/navigation.ts";
import { Loading } from "../ui/page.tsx";
import { StrayTapShield } from "../ui/stray-taps.tsx";
import { useLoaded, useLoadedDialog } from "../ui/use-loaded.ts";
import { DealScreen } from "./deal.tsx";
import { useDrawingParts } from "./drawing/load.ts";
import { InviteCard } from "./invite-card.tsx";
import { LeaveDialog, leaveRoom, shouldAskBeforeLeaving } from "./leaving.tsx";
import { LobbyScreen } from "./lobby.tsx";
import { loadPlayerDialog } from "./member-list.tsx";
import { useNews } from "./news.ts";
import { Interruptions, OfflineNotice, PictureNote, WatchingNote } from "./notices.tsx";
import { useHostParts, useSoloParts } from "./parts.ts";
import { Reactions } from "./reactions.tsx";
import { ResultScreen } from "./result.tsx";
import { RoomFrame } from "./room-frame.tsx";
import { RoomMenu } from "./room-menu.tsx";
import type { Reviewed, RoomReviewProps } from "./room-review.tsx";
import { usePlayAgain } from "./use-play-again.ts";

const loadReview = () => import("./room-review.tsx");

/** Every screen of a room, for one of its members. */
export function RoomScreens({ visit }: { visit: Visit }) {
  const { session, room } = visit;
  const [dialog, setDialog] = useState<"menu" | "leave" | null>(null);
  const [reviewed, setReviewed] = useState<Reviewed>();
  const ui = useRoomUi(visit);
  // These are fetched as soon as they might be wanted, so that the menu is whole when the network is down.
  const Host = useHostParts(visit);
  useSoloParts(visit);
  const Drawing = useDrawingParts(visit);
  useLoaded(visit.hosting && loadPlayerDialog);
  const frame = session.frame.value;
  const lastLook = useLastLook(frame, ui);

  // Someone who plays alone has nobody to wait for in the lobby.
  const [skipsLobby, setSkipsLobby] = useState(visit.alone && !room.options);
  useEffect(() => {
    if (room.phase !== "lobby" || !session.online.value) setSkipsLobby(false);
    else if (skipsLobby) session.send({ type: "start" });
  }, [room.phase, session.online.value]);

  const ask = () => setDialog("leave");
  const close = shouldAskBeforeLeaving(visit) ? ask : () => leaveRoom(visit);
  // Back may be a slip of the thumb, so it asks whenever anyone would notice.
  const noticed =
    visit.place === "server" && !visit.apart && (room.phase === "playing" || otherPeoplePresent(visit).length > 0);
  useBack(noticed ? ask : null, true);
  const { playAgain, back } = usePlayAgain(visit);
  useNews(visit, ui);
  useScreenAwake(room.phase === "playing" ? (session.board.value ?? frame) : room);

  const menuButton = <IconButton icon="menu" label={words.menu} onClick={() => setDialog("menu")} />;

  const showsBoard = frame && (!frame.view.result || lastLook);

  // A host has asked for their own deal, and anyone for the game that they came back to.
  const [firstSeen] = useState(frame?.view.startedAt);
  const cameUnasked = showsBoard ? !visit.hosting && frame.view.startedAt !== firstSeen : frame;

  function screen() {
    if (room.drawing && Drawing) {
      return (
        <Drawing.Round
          key={room.drawing.startedAt}
          visit={visit}
          round={room.drawing}
          tools={menuButton}
          onClose={close}
        />
      );
    }
    if (ui && showsBoard) {
      return <PlayScreen visit={visit} ui={ui} frame={frame} tools={menuButton} onClose={close} />;
    }
    if (room.phase === "lobby" ? skipsLobby : !ui || room.drawing) return <Loading />;
    const phase = back ? "table" : room.phase;
    return (
      <RoomFrame visit={visit} phase={phase} ui={ui} tools={menuButton} onClose={close}>
        {phase === "lobby" && <LobbyScreen visit={visit} />}
        {phase === "table" && <DealScreen visit={visit} onBack={back} />}
        {phase === "over" && ui && frame && (
          <ResultScreen visit={visit} ui={ui} view={frame.view} onReview={setReviewed} onAgain={playAgain} />
        )}
      </RoomFrame>
    );
  }

  return (
    <>
      {screen()}
      {/* A final count has other buttons once you become its host. */}
      {ui && cameUnasked && <StrayTapShield key={showsBoard ? frame.view.startedAt : visit.hosting} screen />}
      {reviewed && <LazyReview visit={visit} {...reviewed} onClose={() => setReviewed(undefined)} />}
      {dialog === "menu" && <RoomMenu visit={visit} onClose={() => setDialog(null)} />}
      {Host && <Host.DeckBringer visit={visit} />}
      {Host && <Host.ReportKeeper visit={visit} />}
      {Host && <Host.KeyQuestion visit={visit} />}
      <Interruptions visit={visit} />
      {dialog === "leave" ? (
        <LeaveDialog visit={visit} onClose={() => setDialog(null)} />
      ) : (
        // Drawing goes on without a network, so a round has a notice of its own.
        !room.drawing && <OfflineNotice session={session} />
      )}
    </>
  );
}

function LazyReview(props: RoomReviewProps) {
  const RoomReview = useLoadedDialog(loadReview, props.onClose);
  return RoomReview ? <RoomReview {...props} /> : null;
}

interface PlayScreenProps {
  visit: Visit;
  ui: RoomUi;
  frame: Frame;
  tools: ComponentChildren;
  onClose(): void;
}

/** A room's running game, for a member. */
function PlayScreen({ visit, ui, frame, tools, onClose }: PlayScreenProps) {
  const { viewpoint, me } = visit;
  const Solo = useSoloParts(visit);
  const Host = useHostParts(visit);
  return (
    <RoomGame
      visit={visit}
      ui={ui}
      frame={frame}
      tools={tools}
      onClose={onClose}
      invite={<InviteCard room={visit.room} />}
      forOwner={Host && <Host.OwnerNotes visit={visit} />}
    >
      <PictureNote visit={visit} />
      <WatchingNote visit={visit} />
      {!viewpoint.held?.length && !me?.out && !me?.claims && <p class="note">{words.inLine}</p>}
      {Solo && <Solo.SoloStats visit={visit} ui={ui} view={frame.view} />}
      {Solo && <Solo.PauseWhileSetAside visit={visit} view={frame.view} />}
      <Reactions visit={visit} />
    </RoomGame>
  );
}
