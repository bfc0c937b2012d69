import { useEffect, useRef, useState } from "preact/hooks";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import { listen } from "../../../device/listen.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import type { Session } from "../../../session/session.ts";
import { Picture } from "../../../ui/picture.tsx";
import { isGameSetAside } from "../../../ui/running-game.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { useLastLook } from "../../final-count.tsx";
import type { RoomScreenProps } from "../mode.ts";
import { OffBoard } from "./off-board.tsx";
import { OnTv } from "./on-tv.tsx";
import { OwnBoard } from "./own-board.tsx";

/** A player's board for as long as its clock runs, and otherwise how things stand. */
export function AnytimeScreen(props: RoomScreenProps & { ui: GameUi }) {
  const { visit, ui, frame, tv } = props;
  const { session } = visit;
  const view = frame.view as AnytimeView;
  const board = session.board.value;
  const isRunning = Boolean(board?.view.active);
  const lastLook = useLastLook(board, ui);
  const { begin, isSetAside } = useOwnClock(session, isRunning);
  // What the board needs is fetched first, so that a slow network costs no time.
  const part = visit.me && ui.boardPart?.(visit.room);
  const isReady = Boolean(useLoaded(part)) || !part;
  const [isWanted, setIsWanted] = useState(false);
  useEffect(() => {
    if (!isWanted || !isReady) return;
    setIsWanted(false);
    begin();
  }, [isWanted, isReady]);

  if (tv) return <OnTv {...props} view={view} />;
  if (board && (isRunning || lastLook || isSetAside)) return <OwnBoard {...props} view={view} board={board} />;
  return (
    <>
      <OffBoard {...props} view={view} isBusy={isWanted && !isReady} onBegin={() => setIsWanted(true)} />
      {/* The pictures come in one file, which this fetches. */}
      <span hidden>
        <Picture name="blank" />
      </span>
    </>
  );
}

/** Tells the room when this tab stops showing the board. Another of the player's tabs may lie hidden all along. */
function useOwnClock(session: Session, isRunning: boolean): { begin(): void; isSetAside: boolean } {
  const online = session.online.value;
  const isShownHere = useRef(false);
  useEffect(() => {
    const follow = () => {
      if (!isRunning || !document.hidden) isShownHere.current = isRunning;
      else if (isShownHere.current) session.tell({ type: "step-away" });
    };
    follow();
    return listen({ visibilitychange: follow });
  }, [isRunning, online]);

  const begin = () => {
    isShownHere.current = true;
    session.send({ type: "begin" });
  };
  // A lesson lies over the board, which opened it and so has to stay.
  const wasRunning = useRef(isRunning);
  if (!isGameSetAside.value) wasRunning.current = isRunning;
  const isSetAside = isGameSetAside.value && wasRunning.current;
  useEffect(() => {
    if (!isSetAside) return;
    session.tell({ type: "step-away" });
    return begin;
  }, [isSetAside]);
  return { begin, isSetAside };
}
