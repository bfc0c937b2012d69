// The one step that is sent and not saved: a miss turning back. It follows from the stored room and the time alone,
// so a room that wakes takes the very same step again.
import { GAMES } from "../games/list.ts";
import { seeded } from "../games/random.ts";
import { runningMatch } from "../room/match.ts";
import type { Change, Room } from "../room/room.ts";
import type { Rules } from "./rules.ts";

export interface TurningBack extends Change {
  at: number;
}

/** How the miss on show will end, if that is the room's next deadline. */
export function turningBack(room: Room, rules: Rules): TurningBack | null {
  const match = runningMatch(room);
  if (match?.timer.kind !== "interval") return null;
  const pending = GAMES[room.game].pending(match.state);
  const at = match.timer.until;
  if (pending.kind !== "interval" || pending.status !== "showing-miss" || rules.wakeAt(room) < at) return null;
  // All that is left to chance is how long a bot seems to think, which is no secret.
  return { ...rules.applyTime(room, { now: at, random: seeded(at) }), at };
}
