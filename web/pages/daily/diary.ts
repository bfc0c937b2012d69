// What a device keeps of one game's daily puzzles: each day's score, and the moves of the latest days.

import * as v from "valibot";
import type { GameId } from "../../../src/games/list.ts";
import { deviceStore } from "../../device/storage.ts";
import { type Day, dayBefore, dayOf } from "../../ui/calendar.ts";
import type { Score } from "./puzzle.ts";

/** In days played. Moves take up to a few kilobytes a day, and a score 35 bytes. */
export const KEPT = { progress: 30, scores: 10_000 };

const daySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e14));
const scoreSchema = v.object({ slips: count, hints: count });
const progressSchema = v.object({ moves: v.array(v.unknown()), startedAt: count, endedAt: v.nullable(count) });

/** How far a puzzle has been played. Its moves are enough, since its day gives the deal. */
export type Progress = v.InferOutput<typeof progressSchema>;

export interface Diary {
  scores: Record<Day, Score>;
  progress: Record<Day, Progress>;
}

export function readDiary(game: GameId): Diary {
  const { scores, progress } = fieldsOf(deviceStore.read(`diary:${game}`));
  const diary = { scores: soundDays(scores, scoreSchema), progress: soundDays(progress, progressSchema) };
  return withFirstVersion(diary, deviceStore.read(`daily:${game}`));
}

/** Whether it was kept. */
export function writeDiary(game: GameId, diary: Diary): boolean {
  return deviceStore.write(`diary:${game}`, diary);
}

/**
 * The first version held the moves of one day only, as its `attempt`. A tab that still runs it may go on writing, so it
 * keeps its key to itself, and whatever it has to add is taken in at every read.
 */
function withFirstVersion(diary: Diary, stored: unknown): Diary {
  const { attempt, scores: itsScores } = fieldsOf(stored);
  const scores = { ...soundDays(itsScores, scoreSchema), ...diary.scores };
  const parsed = v.safeParse(v.object({ day: daySchema, ...progressSchema.entries }), attempt);
  if (!parsed.success) return { ...diary, scores };

  const { day, ...theirs } = parsed.output;
  const ours = diary.progress[day];
  const finishedFirst = day in scores && !(day in diary.scores);
  // A full diary has let that day go already.
  const adds = ours ? isOnTheWay(ours, theirs) : Object.keys(diary.progress).length < KEPT.progress;
  return { scores, progress: adds || finishedFirst ? { ...diary.progress, [day]: theirs } : diary.progress };
}

/** Whether `later` has all of these moves, and so takes none of them back. */
export function isOnTheWay({ moves }: Progress, later: Progress): boolean {
  return JSON.stringify(moves) === JSON.stringify(later.moves.slice(0, moves.length));
}

/** Each day is checked alone, so that damage to one costs no other. */
function soundDays<Entry>(stored: unknown, schema: v.GenericSchema<unknown, Entry>): Record<Day, Entry> {
  const sound = ([day, entry]: [string, unknown]) => v.is(daySchema, day) && v.is(schema, entry);
  return Object.fromEntries(Object.entries(fieldsOf(stored)).filter(sound)) as Record<Day, Entry>;
}

function fieldsOf(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" ? { ...stored } : {};
}

/** A score goes to the day whose puzzle it was, whenever it is finished, and a day's first score stands. */
export function withProgress(diary: Diary, day: Day, progress: Progress, score: Score | null): Diary {
  if (day in diary.scores) return diary;
  return {
    scores: score ? withDay(diary.scores, day, score, KEPT.scores) : diary.scores,
    progress: withDay(diary.progress, day, progress, KEPT.progress),
  };
}

/** The earliest of the other days make room. */
function withDay<Entry>(days: Record<Day, Entry>, day: Day, entry: Entry, most: number): Record<Day, Entry> {
  const others = Object.entries(days).filter(([other]) => other !== day);
  others.sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries([...others.slice(1 - most), [day, entry]]);
}

/** The other days that can be gone back to, latest first: those left unfinished, and those finished only today. */
export function openDays({ scores, progress }: Diary, today: Day): Day[] {
  const isOpen = ([day, { endedAt }]: [Day, Progress]) =>
    day !== today && (endedAt === null ? !(day in scores) : dayOf(new Date(endedAt)) === today);
  return Object.entries(progress)
    .filter(isOpen)
    .map(([day]) => day)
    .sort()
    .reverse();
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
