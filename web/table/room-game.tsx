import { useRef, useState } from "preact/hooks";
import type { Frame } from "../session/frames.ts";
import { useTimer } from "../ui/hooks.ts";
import { playsHere } from "../ui/players.tsx";
import type { RoomScreenProps, RoomUi } from "./modes/mode.ts";

/** A player who only reloads is back within this. */
const RELOAD_TAKES = 3000;

type RoomGameProps = Pick<
  RoomScreenProps,
  "visit" | "frame" | "onClose" | "tools" | "tv" | "invite" | "forOwner" | "children"
> & {
  ui: RoomUi;
};

/** A room's running game, for a member or a watcher. */
export function RoomGame({ ui, ...props }: RoomGameProps) {
  const { session, viewpoint } = props.visit;
  const frame = useWithoutBriefOutages(props.frame, !viewpoint.held?.length);
  const { view } = frame;
  return (
    <ui.Screen
      key={view.startedAt}
      {...props}
      {...viewpoint}
      frame={frame}
      canMove={playsHere(viewpoint, view.active) && view.status === "playing" && session.online.value}
      onMove={session.move}
      onLift={() => session.send({ type: "lift-curtain", turn: view.turn })}
      onPrepare={(move) => session.send({ type: "prepare-move", turn: view.turn, move })}
      relay={props.visit.place === "server" ? session : undefined}
      serverNow={session.serverNow}
    />
  );
}

/** A game stops the moment that its only player reloads. Those who are looking on are told only if it lasts. */
function useWithoutBriefOutages(frame: Frame, isOnlooker: boolean): Frame {
  const { pausedAt, pausedBy, startedAt } = frame.view;
  const outage = isOnlooker && !pausedBy && pausedAt;
  const [lasting, setLasting] = useState<typeof outage>();
  useTimer(outage ? RELOAD_TAKES : false, () => setLasting(outage), [outage]);
  const shown = useRef(frame);
  if (!outage || outage === lasting || shown.current.view.startedAt !== startedAt) shown.current = frame;
  return shown.current;
}
