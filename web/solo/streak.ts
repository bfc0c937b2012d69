// Streaks and bests, worked out from a diary's scores. A puzzle that was begun after its day counts for neither.

import { addDays, type Day, dayBefore, dayOf } from "../ui/calendar.ts";
import type { Diary, Score } from "./diary.ts";

export interface StreakStats {
  /** Days in a row up to now. A streak lasts until a whole day has been missed. */
  streak: number;
  longestStreak: number;
  /** The fewest slips without a hint. */
  best: number | null;
}

export function streakStats(diary: Diary, now: Date): StreakStats {
  const days = [...onTime(diary), ...onTime(diary.alongside)].sort(([one], [other]) => (one < other ? -1 : 1));
  const streakOn = new Map<Day, number>();
  for (const [day, { travelled }] of days) {
    const before = streakOn.get(dayBefore(day)) ?? (travelled && streakOn.get(addDays(day, -2)));
    streakOn.set(day, Math.max(streakOn.get(day) ?? 0, (before ?? 0) + 1));
  }
  // A flight into an earlier date, or a challenge from further east, may have brought tomorrow's already.
  const latest = [1, 0, -1, ...(lostYesterday(diary, now) ? [-2] : [])].map((ahead) => addDays(dayOf(now), ahead));
  const unaided = onTime(diary)
    .filter(([, { hints }]) => hints === 0)
    .map(([, { slips }]) => slips);
  return {
    streak: Math.max(...latest.map((day) => streakOn.get(day) ?? 0)),
    longestStreak: Math.max(0, ...streakOn.values()),
    best: unaided.length > 0 ? Math.min(...unaided) : null,
  };
}

function onTime(diary: Diary | undefined): [Day, Score][] {
  return Object.entries(diary?.scores ?? {}).filter(([, { late }]) => !late);
}

/** Whether a day was played on time, in either of a game's diaries. */
export function keptTheStreak({ scores, alongside }: Diary, day: Day): boolean {
  return [scores[day], alongside?.scores[day]].some((score) => score && !score.late);
}

export function hasAScore({ scores, alongside }: Diary): boolean {
  return Object.keys({ ...scores, ...alongside?.scores }).length > 0;
}

/** Whether travel skipped yesterday: it is still yesterday in the time zone where the day before it was played. */
export function lostYesterday({ progress, alongside }: Diary, now: Date): boolean {
  const today = dayOf(now);
  const zone = (progress[addDays(today, -2)] ?? alongside?.progress[addDays(today, -2)])?.zone;
  // A shift of an hour or less may be only summer time.
  if (zone === undefined || zone - now.getTimezoneOffset() <= 60) return false;
  return new Date(now.getTime() - zone * 60_000).toISOString().slice(0, 10) < today;
}
