import { clsx } from "clsx";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { RoomCode } from "../../room/invite-card.tsx";
import styles from "./corner-invite.module.css";

/** The way in, small, beside a game or its result. */
export function CornerInvite({ room, look }: { room: RoomView; look?: string }) {
  return (
    <div class={clsx("panel", styles.root, look)}>
      <RoomCode room={room} look={styles.roomCode} />
    </div>
  );
}
