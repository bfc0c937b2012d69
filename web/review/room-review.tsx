import { Button } from "../components/button.tsx";
import { ReplayActions } from "../replay/replay-actions.tsx";
import type { Scene } from "../screens/room/scene.ts";
import { GameReview } from "./review.tsx";
import { ReviewDialog } from "./review-dialog.tsx";
import { useRecord } from "./use-record.ts";

export interface RoomReviewProps {
  scene: Scene;
  /** Names the game, since the room may deal another while this one is being read. */
  startedAt: number;
  onClose(): void;
}

/** The review of a room's game, over whatever the room is doing now. */
export default function RoomReview({ scene, startedAt, onClose }: RoomReviewProps) {
  const replay = useRecord(scene.connection, startedAt);
  return (
    <ReviewDialog onClose={onClose}>
      {replay === "awaited" && <p>Going over the game…</p>}
      {replay === "gone" && <p>The table was cleared before this game's record arrived.</p>}
      {typeof replay === "object" && (
        <>
          <ReplayActions finished={replay.finished} />
          <GameReview replay={replay} members={scene.members} />
        </>
      )}
      <div class="way-back" role="status">
        {scene.room.phase === "playing" && <WayBack scene={scene} onClose={onClose} />}
      </div>
    </ReviewDialog>
  );
}

function WayBack({ scene: { connection, company }, onClose }: Omit<RoomReviewProps, "startedAt">) {
  const yourTurn = company.you !== null && connection.frame.value?.view.active === company.you;
  return (
    <div>
      <b>{yourTurn ? "Your turn!" : "A new deal!"}</b>
      <Button look="button small" onClick={onClose}>
        Back to the game
      </Button>
    </div>
  );
}
