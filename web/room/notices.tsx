import { MAX_MOVES } from "../../src/games/game.ts";
import type { Visit } from "../session/visit.ts";
import { Button, Link } from "../ui/buttons.tsx";
import { Loading } from "../ui/page.tsx";
import "./notices.css";

/** What everyone but the host sees in place of the host's button. */
export function WaitingForHost({ visit: { host }, children }: { visit: Visit; children: string }) {
  return (
    <div class="next-step">
      <p class="waiting-for" role="status">
        <bdi>{host?.name ?? "The host"}</bdi> {host?.present ? children : "is away. Someone else takes over soon."}
      </p>
    </div>
  );
}

/** For someone who sits out: the way back in. */
export function WatchingNote({ visit: { me, session } }: { visit: Visit }) {
  if (!me?.out) return null;
  return (
    <p class="note">
      <span>You are just watching.</span>
      <Button look="button small" onClick={() => session.send({ type: "sit-out", member: me.id, out: false })}>
        I'm back
      </Button>
    </p>
  );
}

/** Why the last game has no result. */
export function EndedEarly({ visit: { room, hosting } }: { visit: Visit }) {
  if (!room.notice && !room.hitMoveLimit) return null;
  return (
    <p class="ended-early" role="alert">
      {room.notice ? (
        <>
          The host, <bdi>{room.notice.name}</bdi>, left, so that game is over.{hosting && " You are the host now."}
        </>
      ) : (
        `That game reached its limit of ${MAX_MOVES.toLocaleString("en")} moves, and ended without a result.`
      )}
    </p>
  );
}

export function Connecting() {
  return (
    <Loading>
      <p>Connecting to the room. If you are offline, you will get in as soon as you are back.</p>
      <Link to="/">Go to the home page</Link>
    </Loading>
  );
}

export function OfflineNotice({ online }: { online: boolean }) {
  return (
    <div role="alert">
      {!online && (
        <div class="offline">
          <p>You are offline. Reconnecting…</p>
        </div>
      )}
    </div>
  );
}
