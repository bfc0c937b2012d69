// Streaks and bests, worked out from a diary's scores. A puzzle that was begun after its day counts for neither.

import { addDays, type Day, dayBefore, dayOf } from "../ui/calendar.ts";
import type { Diary } from "./diary.ts";

export interface StreakStats {
  /** Days in a row up to now. A streak lasts until a whole day has been missed. */
  streak: number;
  longestStreak: number;
  /** The fewest slips without a hint. */
  best: number | null;
}

export function streakStats(diary: Diary, now: Date): StreakStats {
  const onTime = Object.entries(diary.scores).filter(([, { late }]) => !late);
  onTime.sort(([one], [other]) => (one < other ? -1 : 1));
  const streakOn = new Map<Day, number>();
  for (const [day, { travelled }] of onTime) {
    const before = streakOn.get(dayBefore(day)) ?? (travelled && streakOn.get(addDays(day, -2)));
    streakOn.set(day, (before ?? 0) + 1);
  }
  // A flight into an earlier date, or a challenge from further east, may have brought tomorrow's already.
  const latest = [1, 0, -1, ...(lostYesterday(diary, now) ? [-2] : [])].map((days) => addDays(dayOf(now), days));
  const unaided = onTime.filter(([, { hints }]) => hints === 0).map(([, { slips }]) => slips);
  return {
    streak: Math.max(...latest.map((day) => streakOn.get(day) ?? 0)),
    longestStreak: Math.max(0, ...streakOn.values()),
    best: unaided.length > 0 ? Math.min(...unaided) : null,
  };
}

/** Whether travel skipped yesterday: it is still yesterday in the time zone where the day before it was played. */
export function lostYesterday({ progress }: Diary, now: Date): boolean {
  const today = dayOf(now);
  const zone = progress[addDays(today, -2)]?.zone;
  // A shift of an hour or less may be only summer time.
  if (zone === undefined || zone - now.getTimezoneOffset() <= 60) return false;
  return new Date(now.getTime() - zone * 60_000).toISOString().slice(0, 10) < today;
}
