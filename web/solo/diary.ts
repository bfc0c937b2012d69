// What a device keeps of one game's daily puzzles: each day's score, and the moves of the latest days.

import * as v from "valibot";
import type { GameId } from "../../src/games/list.ts";
import { deviceStore, noteKeptChange } from "../device/storage.ts";
import { type Day, dayOf, isDay } from "../ui/calendar.ts";
import { count, isPrefixOf, type Progress, progressSchema, validEntries } from "./progress.ts";
import { lostYesterday } from "./streak.ts";

/** How many days' moves and scores are kept. Moves take up to a few kilobytes a day, and a score 35 bytes. */
export const KEPT = { progress: 30, scores: 10_000 };

const daySchema = v.pipe(v.string(), v.check(isDay));
/** How a day's puzzle was begun, which is settled at its first move. */
const beginning = {
  /** The puzzle was begun after its day had ended. */
  late: v.optional(v.literal(true)),
  /** The day before was skipped by travelling east, so missing it does not break the streak. */
  travelled: v.optional(v.literal(true)),
};
const scoreSchema = v.object({ slips: count, hints: count, ...beginning });
const dayProgressSchema = v.object({
  ...progressSchema.entries,
  ...beginning,
  /** The minutes by which the device's clock was behind UTC. */
  zone: v.optional(v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440))),
});

export type Score = v.InferOutput<typeof scoreSchema>;
type DayProgress = v.InferOutput<typeof dayProgressSchema>;

export interface Diary {
  scores: Record<Day, Score>;
  progress: Record<Day, DayProgress>;
  /** The game's other diary, if it has one with anything in it. A day in either keeps the streak alive. */
  alongside?: Diary;
}

/** Matchstix has a second daily, Today's three, with a diary of its own. */
export const THREE = "matchstix-three";
export type DiaryId = GameId | typeof THREE;

const SHARES_A_STREAK: Partial<Record<DiaryId, DiaryId>> = { matchstix: THREE, [THREE]: "matchstix" };

export const diaryKey = (game: DiaryId): string => `diary:${game}`;

export function readDiary(game: DiaryId): Diary {
  const other = SHARES_A_STREAK[game];
  const alongside = other && readAlone(other);
  const isEmpty = !alongside || Object.keys(alongside.scores).length + Object.keys(alongside.progress).length === 0;
  return isEmpty ? readAlone(game) : { ...readAlone(game), alongside };
}

function readAlone(game: DiaryId): Diary {
  const { scores, progress } = Object(deviceStore.read(diaryKey(game)));
  const diary = { scores: validDays(scores, scoreSchema), progress: validDays(progress, dayProgressSchema) };
  return withVersion1(diary, deviceStore.read(`daily:${game}`));
}

/** Returns whether the diary was saved. */
export function writeDiary(game: DiaryId, { scores, progress }: Diary): boolean {
  const daysBefore = Object.keys(Object(deviceStore.read(diaryKey(game))).scores ?? {}).length;
  const isSaved = deviceStore.write(diaryKey(game), { scores, progress });
  if (Object.keys(scores).length > daysBefore) noteKeptChange();
  return isSaved;
}

/** Version 1 has a key of its own, with every score and the moves of one day, as `attempt`. */
function withVersion1(diary: Diary, stored: unknown): Diary {
  const { attempt, scores: oldScores } = Object(stored);
  const scores = { ...validDays(oldScores, scoreSchema), ...diary.scores };
  const parsed = v.safeParse(v.object({ day: daySchema, ...progressSchema.entries }), attempt);
  if (!parsed.success) return { ...diary, scores };

  const { day, ...old } = parsed.output;
  const current = diary.progress[day];
  // A full diary that lacks the day has dropped it to make room.
  const isNews = current ? isPrefixOf(current, old) : Object.keys(diary.progress).length < KEPT.progress;
  return { scores, progress: isNews ? { ...diary.progress, [day]: old } : diary.progress };
}

function validDays<Entry>(stored: unknown, schema: v.GenericSchema<unknown, Entry>): Record<Day, Entry> {
  return Object.fromEntries(validEntries(stored, schema).filter(([day]) => isDay(day)));
}

/** A score goes to the day whose puzzle it was, whenever it is finished, and a day's first score stands. */
export function withProgress(diary: Diary, day: Day, played: Progress, score: Score | null): Diary {
  if (day in diary.scores) return diary;
  const progress = { ...(diary.progress[day] ?? begin(diary, day, new Date(played.startedAt))), ...played };
  const { late, travelled } = progress;
  const marked = score && { ...score, ...(late && { late }), ...(travelled && { travelled }) };
  return {
    scores: marked ? withDay(diary.scores, day, marked, KEPT.scores) : diary.scores,
    progress: withDay(diary.progress, day, progress, KEPT.progress, ({ startedAt }) => startedAt),
  };
}

function begin(diary: Diary, day: Day, now: Date): Omit<DayProgress, keyof Progress> {
  const zone = now.getTimezoneOffset();
  if (day < dayOf(now)) return { zone, late: true };
  return lostYesterday(diary, now) ? { zone, travelled: true } : { zone };
}

/**
 * Adds a day, and drops others to keep at most `most`: first those begun earliest, if that is known, and then the
 * earliest dates.
 */
function withDay<Entry>(days: Record<Day, Entry>, day: Day, entry: Entry, most: number, begunAt = (_: Entry) => 0) {
  const others = Object.entries(days).filter(([other]) => other !== day);
  others.sort(([one, its], [other, theirs]) => begunAt(its) - begunAt(theirs) || (one < other ? -1 : 1));
  return Object.fromEntries([...others.slice(1 - most), [day, entry] as const]);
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
