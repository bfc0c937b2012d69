// One day's three puzzles, as this device has played them. Their actions are one list, in a diary of their own.

import { useMemo } from "preact/hooks";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import {
  type Action,
  type Attempt,
  attemptsAfter,
  type Mark,
  marksOf,
  scoreOf,
  type Task,
  taskOf,
} from "../../../src/games/matchstix/puzzles/attempt.ts";
import { threeOf } from "../../../src/games/matchstix/puzzles/generator.ts";
import type { Puzzle } from "../../../src/games/matchstix/puzzles/solver.ts";
import { readDiary, type Score, THREE, withProgress, writeDiary } from "../../solo/diary.ts";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { useSliced } from "../../ui/use-sliced.ts";
import { useStored } from "./use-stored.ts";

export interface Three {
  puzzles: Puzzle[];
  tasks: Task[];
  attempts: Attempt[];
  actionCount: number;
  /** A score may be here without its attempts, if it came from another device or is old. */
  score: Score | undefined;
  isLate: boolean;
  onAct(action: Action): boolean;
}

/** `undefined` while the puzzles are being found. */
export function useThree(day: Day, today: Day): Three | undefined {
  const puzzles = useSliced(() => threeOf(day), [day]);
  const tasks = useMemo(() => puzzles?.map(taskOf), [puzzles]);
  const [{ progress, score }, update] = useStored(() => {
    const { progress, scores } = readDiary(THREE);
    return { progress: progress[day], score: scores[day] };
  });
  const actions = progress?.moves ?? [];
  const attempts = useMemo(() => tasks && attemptsAfter(tasks, actions), [tasks, progress]);

  function onAct(action: Action): boolean {
    const moves = [...actions, action];
    const after = attemptsAfter(tasks ?? [], moves);
    const isOver = after.every(({ status }) => status === "solved");
    const played = { moves, startedAt: progress?.startedAt ?? Date.now(), endedAt: isOver ? Date.now() : null };
    return update(() =>
      writeDiary(THREE, withProgress(readDiary(THREE), day, played, isOver ? scoreOf(...after) : null)),
    );
  }

  const isLate = progress ? progress.late === true : day < today;
  return (
    puzzles && tasks && attempts && { puzzles, tasks, attempts, actionCount: actions.length, score, isLate, onAct }
  );
}

/** The attempts, if they are what earned the score. */
export function attemptsThatScored({ attempts, score }: Three): Attempt[] | null {
  const { slips, hints } = scoreOf(...attempts);
  return attempts.every(({ status }) => status === "solved") && score?.slips === slips && score.hints === hints
    ? attempts
    : null;
}

/** The emoji differ in shape as well as in colour, for colour-blind readers. */
const EMOJI: Record<Mark, string> = { clean: "🟩", retried: "🟡", hinted: "🔺" };

/** A row for each puzzle and a mark for each move. No card, stick or order is in it, so it spoils nothing. */
export function shareText(
  day: Day,
  { score, attempts }: { score: Score; attempts: Attempt[] | null },
  streak: number,
  origin: string,
): string {
  return [
    `Matchstix: ${words.threeOf({ date: describeDay(day) })}`,
    ...(attempts?.map((attempt) =>
      marksOf(attempt)
        .map((mark) => EMOJI[mark])
        .join(""),
    ) ?? [verdictOf(score)]),
    score.late ? dailyWords.playedLate : streak > 1 && dailyWords.sharedStreak({ days: streak }),
    `${origin}/puzzles/${day}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function verdictOf({ slips, hints }: Score): string {
  return slips + hints === 0 ? words.flawless : words.allSolved;
}
