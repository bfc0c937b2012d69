import { MAX_MOVES } from "../../../src/games/game.ts";
import type { Scene } from "../room/scene.ts";
import "./ended-early.css";

/** Why the last game has no result. */
export function EndedEarly({ scene: { room, hosting } }: { scene: Scene }) {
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
