// How long a room lasts, and which code opens it. Five letters are hard enough to guess for a day. A room that is to last
// longer needs its long code from the next day on, and to the short one it then seems not to be there.
import { LIMITS } from "../protocol/limits.ts";
import { isPlayedApart, type Room } from "./room.ts";

const IDLE_FOR = LIMITS.idleHours * 3_600_000;
const KEPT_FOR = LIMITS.keptDays * 86_400_000;

export function expiresAt(room: Room): number {
  const { lastActivity, kept, closesAt = -Infinity } = room;
  if (room.deleted) return 0;
  const unusedFor = kept ? KEPT_FOR : isPlayedApart(room) ? 0 : IDLE_FOR;
  return Math.max(lastActivity + unusedFor, closesAt + KEPT_FOR);
}

export function keep(room: Room, kept: boolean, now: number): Room {
  return kept ? { ...lasting(room, now), kept } : { ...room, kept: undefined };
}

/** For a game that is played apart. The room outlasts it, even if another is dealt meanwhile. */
export function closingAt<Changed extends Room>(room: Changed, closesAt: number, now: number): Changed {
  return { ...lasting(room, now), closesAt };
}

/** Whatever follows the five letters is ignored for as long as they suffice, as any words after a code are. */
export function isOpenedBy({ longCode, shortCodeUntil = Infinity }: Room, code: string, now: number): boolean {
  return now < shortCodeUntil || code === longCode;
}

/** The code to show and to type. */
export function codeOf({ code, longCode, shortCodeUntil }: Room): string {
  return shortCodeUntil === undefined ? code : longCode;
}

function lasting<Changed extends Room>(room: Changed, now: number): Changed {
  return { ...room, shortCodeUntil: room.shortCodeUntil ?? now + IDLE_FOR };
}
