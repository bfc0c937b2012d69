import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import * as words from "#words/room";
import { goHome } from "#words/ui";
import { dayUsedUp } from "../session/api.ts";
import type { Session } from "../session/session.ts";
import { callableAt, type Visit } from "../session/visit.ts";
import { Button, Link } from "../ui/buttons.tsx";
import { useTicking } from "../ui/hooks.ts";
import { Loading } from "../ui/page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import type { RoomEndedProps } from "./room-ended.tsx";
import styles from "./notices.module.css";

const loadOwnPicture = () => import("./own-picture.tsx");

/** Tells those who go by a picture which it is, until they have a seat that shows it. A host chose theirs. */
export function PictureNote({ visit }: { visit: Visit }) {
  const { mine, viewpoint, owning } = visit;
  const isWanted = !owning && !viewpoint.held?.[0] && mine.some(({ goesByPicture }) => goesByPicture);
  const OwnPicture = useLoaded(isWanted && loadOwnPicture);
  return OwnPicture ? <OwnPicture visit={visit} /> : null;
}

/** Tells someone who sits out how to get back in. */
export function WatchingNote({ visit: { me, session } }: { visit: Visit }) {
  if (!me?.out) return null;
  return (
    <p class="note">
      <span>{words.justWatching}</span>
      <Button look="button small" onClick={() => session.send({ type: "sit-out", member: me.id, out: false })}>
        {words.imBack}
      </Button>
    </p>
  );
}

const loadEndedEarly = () => import("./ended-early.tsx");

export function EndedEarly({ visit }: { visit: Visit }) {
  const Loaded = useLoaded((visit.room.notice || visit.room.hitMoveLimit) && loadEndedEarly);
  return Loaded ? <Loaded visit={visit} /> : null;
}

/** Why the room cannot be reached, if it is not for want of a network. The session goes on trying. */
function obstacleOf({ obstacle }: Session): ComponentChildren {
  return dayUsedUp.value || (obstacle.value && (obstacle.value === "full" ? words.noPlaceYet : words.inTrouble));
}

const loadKnocking = () => import("./knocking.tsx");

interface ConnectingProps {
  session: Session;
  /** Takes someone who is knocking back to the name field. A TV has none. */
  onRename?(): void;
  children?: ComponentChildren;
}

export function Connecting({ session, onRename, children }: ConnectingProps) {
  const obstacle = session.obstacle.value;
  const knocks = obstacle === "knocked" || obstacle === "knocked-unheard";
  const Knocking = useLoaded(knocks && loadKnocking);
  if (knocks) return Knocking ? <Knocking isHeard={obstacle === "knocked"} onRename={onRename} /> : <Loading />;
  return (
    <Loading>
      <p aria-live="polite">{obstacleOf(session) ?? words.connecting}</p>
      {children}
      <Link to="/">{goHome}</Link>
    </Loading>
  );
}

export function OfflineNotice({ session }: { session: Session }) {
  return (
    <div role="alert">
      {!session.online.value && (
        <div class={styles.offline} data-scrolls>
          <p>{obstacleOf(session) ?? words.offline}</p>
        </div>
      )}
    </div>
  );
}

const loadInterruptions = () => import("./interruptions/interruptions.tsx");

/** Pauses, claims, knocks and calls. They are fetched once there may be one, and then stay, to say how each ended. */
export function Interruptions({ visit }: { visit: Visit }) {
  const { session, room } = visit;
  const view = session.frame.value?.view;
  const first = useRef({ room, wanted: false }).current;
  const canCall = useTicking(() => Number(session.serverNow() >= callableAt(visit)));
  const isAnyoneAbsent = room.former || room.members.some(({ present }) => !present);
  const mayInterrupt = canCall || view?.pausedBy || isAnyoneAbsent || session.door.value?.knocks[0];
  if (session.online.value && mayInterrupt) first.wanted = true;
  const Loaded = useLoaded(first.wanted && loadInterruptions);
  return Loaded ? <Loaded visit={visit} onArrival={first.room} /> : null;
}

const loadEnded = () => import("./room-ended.tsx");

/** Most people never get here, so its words are fetched when needed. */
export function OutOfRoom(props: RoomEndedProps) {
  const RoomEnded = useLoaded(loadEnded);
  return RoomEnded ? <RoomEnded {...props} /> : <Loading />;
}
