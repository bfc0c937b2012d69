// What a device keeps of one game's daily puzzles.

import * as v from "valibot";
import type { GameId } from "../../../src/games/list.ts";
import { deviceStore } from "../../device/storage.ts";
import { type Day, dayBefore } from "../../ui/calendar.ts";
import type { Score } from "./puzzle.ts";

const day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const attemptSchema = v.object({ day, moves: v.array(v.unknown()), startedAt: count, endedAt: v.nullable(count) });

/** Each part falls back alone, so that damage to one does not cost the other. */
const diarySchema = v.fallback(
  v.object({
    /** The puzzle that was last moved in. Its moves are enough, since its day gives the deal. */
    attempt: v.fallback(v.nullable(attemptSchema), null),
    scores: v.fallback(v.record(day, v.object({ slips: count, hints: count })), {}),
  }),
  { attempt: null, scores: {} },
);

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Diary = v.InferOutput<typeof diarySchema>;

export function readDiary(game: GameId): Diary {
  return v.parse(diarySchema, deviceStore.read(`daily:${game}`));
}

export function writeDiary(game: GameId, diary: Diary): void {
  deviceStore.write(`daily:${game}`, diary);
}

/** Today's puzzle, unless one begun on another day is unfinished: midnight takes nothing away. */
export function attemptToOpen({ attempt }: Diary, today: Day, now: number): Attempt {
  if (attempt && (attempt.day === today || attempt.endedAt === null)) return attempt;
  return { day: today, moves: [], startedAt: now, endedAt: null };
}

/** A score goes to the day whose puzzle it was, whenever it is finished, and a day's first score stands. */
export function withScore({ scores }: Diary, attempt: Attempt, score: Score): Diary {
  return { attempt, scores: { [attempt.day]: score, ...scores } };
}

export interface Standing {
  /** Days in a row up to today, or up to yesterday while today's is still to be played. */
  streak: number;
  longestStreak: number;
  /** The fewest slips without a hint. */
  best: number | null;
}

export function standingOf({ scores }: Diary, today: Day): Standing {
  const streakOn = new Map<Day, number>();
  for (const day of Object.keys(scores).sort()) streakOn.set(day, (streakOn.get(dayBefore(day)) ?? 0) + 1);
  const unaided = Object.values(scores).filter(({ hints }) => hints === 0);
  return {
    streak: streakOn.get(today) ?? streakOn.get(dayBefore(today)) ?? 0,
    longestStreak: Math.max(0, ...streakOn.values()),
    best: unaided.length > 0 ? Math.min(...unaided.map(({ slips }) => slips)) : null,
  };
}
