// A race's own time, which is milliseconds of racing: from the end of the count, without pauses. Boards keep that time, so
// a pause stops them all without rewriting one.
import type { MemberId } from "../../../games/game.ts";
import { isRemoved } from "../../members.ts";
import { type Dealt, type Room, withStage } from "../../room.ts";

export interface Race extends Dealt {
  kind: "race";
  /** Each finisher's time, in seat order. It is on their board too, but this way no move has to read the others. */
  times: (number | null)[];
  timer:
    | { kind: "count" | "running" }
    /** Unless a host has paused, it lasts until the `awaited` are back, or `until`, which the first return sets. */
    | { kind: "paused"; since: number; awaited: MemberId[]; until: number | null }
    | { kind: "over"; endedAt: number };
}

export type RaceRoom = Room<Race>;

export const COUNT_LASTS = 3000;
const LEAST_CLOSING_CLOCK = 30_000;
const LONGEST_RACE = 10 * 60_000;

/** It is below 0 during the count. */
export function timeRaced({ timer, startedAt, pausedFor }: Race, now: number): number {
  const until = timer.kind === "paused" ? timer.since : timer.kind === "over" ? timer.endedAt : now;
  return until - startedAt - pausedFor;
}

/** When this much will have been raced, if there is no further pause. */
export function clockTime({ startedAt, pausedFor }: Race, time: number): number {
  return startedAt + pausedFor + time;
}

/** The times that count: someone who was removed has none. */
export function finishingTimes(room: RaceRoom): (number | null)[] {
  const { seats, times } = room.stage;
  return seats.map((seat, index) => (times[index] == null || isRemoved(room, seat) ? null : times[index]));
}

/** The first finisher starts a closing clock as long as their own time. */
export function limitOf(room: RaceRoom): number {
  const first = Math.min(...finishingTimes(room).filter((time) => time !== null));
  return Math.min(LONGEST_RACE, first + Math.max(first, LEAST_CLOSING_CLOCK));
}

export function resumed(room: RaceRoom, now: number): RaceRoom {
  const time = timeRaced(room.stage, now);
  const pausedFor = now - room.stage.startedAt - time;
  return withStage(room, { pausedFor, pausedBy: null, timer: { kind: time < 0 ? "count" : "running" } });
}
