import type { RaceView } from "../../../../src/protocol/race.ts";
import { describeTime } from "../../../ui/stopwatch.ts";

/** A race that nobody has finished shows its limit for this many seconds. */
const LAST_MINUTE = 60;
export const LAST_SECONDS = 10;

/** The seconds left on the closing clock, or 0 if it is not running. */
export function secondsLeft({ status, deadline, startedAt, pausedFor = 0, limit }: RaceView, now: number): number {
  const seconds = Math.max(1, Math.ceil(((deadline ?? startedAt + pausedFor + limit) - now) / 1000));
  return status === "playing" && (deadline !== null || seconds <= LAST_MINUTE) ? seconds : 0;
}

/** A finishing time in tenths, or as much more finely as it takes to tell it from the `others`. */
export function describeFinish(time: number, others: (number | null)[]): string {
  const looksTiedIn = (unit: number) =>
    others.some((other) => other !== null && other !== time && Math.floor(other / unit) === Math.floor(time / unit));
  return describeTime(time, looksTiedIn(10) ? 3 : looksTiedIn(100) ? 2 : 1);
}
