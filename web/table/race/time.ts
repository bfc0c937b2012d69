import { LOCALE } from "#words/language";
import type { RaceView } from "../../../src/protocol/race.ts";
import { number } from "../../../src/words/grammar.ts";

/** A race that nobody has finished shows its limit for this many seconds. */
const LAST_MINUTE = 60;
export const LAST_SECONDS = 10;

/** "1:02.5", or with no `decimals` "1:02". It rounds down, as a stopwatch does. */
export function describeTime(milliseconds: number, decimals = 1): string {
  const unit = 10 ** (3 - decimals);
  const seconds = (Math.floor((milliseconds % 60_000) / unit) * unit) / 1000;
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: decimals };
  return `${number(Math.floor(milliseconds / 60_000))}:${seconds.toLocaleString(LOCALE, digits)}`;
}

/** The seconds left on the closing clock, or 0 if it is not running. */
export function secondsLeft({ status, deadline, startedAt, pausedFor = 0, limit }: RaceView, now: number): number {
  const seconds = Math.max(1, Math.ceil(((deadline ?? startedAt + pausedFor + limit) - now) / 1000));
  return status === "playing" && (deadline !== null || seconds <= LAST_MINUTE) ? seconds : 0;
}
