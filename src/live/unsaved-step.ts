// Two steps are sent and not saved: a miss turning back, and a bot's move that hands the turn to a person. Each follows
// from the stored room and the time alone, so a room that wakes takes the very same step again.
import { GAMES } from "../games/list.ts";
import { seeded } from "../games/random.ts";
import { runningMatch } from "../room/match.ts";
import type { Change, Room } from "../room/room.ts";
import type { Rules } from "./rules.ts";

export interface UnsavedStep extends Change {
  at: number;
  /** What wakes the room for it. */
  by: "timer" | "alarm";
}

/** What the room's next deadline will do, if that need not be saved. */
export function unsavedStep(room: Room, rules: Rules): UnsavedStep | null {
  const match = runningMatch(room);
  if (match?.timer.kind !== "interval" && match?.timer.kind !== "bot-pause") return null;
  const pending = GAMES[room.game].pending(match.state);
  const isMiss = pending.kind === "interval" && pending.status === "showing-miss";
  const at = match.timer.until;
  if (!(isMiss || "move" in match.timer) || rules.wakeAt(room) < at) return null;
  // All that is left to chance is how long a bot seems to think after a miss, which is no secret.
  const step = { ...rules.applyTime(room, { now: at, random: seeded(at) }), at };
  if (isMiss) return { ...step, by: "timer" };
  return runningMatch(step.room)?.timer.kind === "clock" ? { ...step, by: "alarm" } : null;
}
