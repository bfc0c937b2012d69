import type { RaceView } from "../../../../src/protocol/race.ts";

/** A race that nobody has finished shows its limit for this many seconds. */
const LAST_MINUTE = 60;
export const LAST_SECONDS = 10;

/** The seconds left on the closing clock, or 0 if it is not running. */
export function secondsLeft({ status, deadline, startedAt, pausedFor = 0, limit }: RaceView, now: number): number {
  const seconds = Math.max(1, Math.ceil(((deadline ?? startedAt + pausedFor + limit) - now) / 1000));
  return status === "playing" && (deadline !== null || seconds <= LAST_MINUTE) ? seconds : 0;
}
