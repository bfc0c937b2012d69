// One tab's view of one day's puzzle. The diary is the truth, and every tab plays on from what it holds.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../../../src/games/game.ts";
import { itemAt } from "../../../src/games/item-at.ts";
import { GAMES } from "../../../src/games/list.ts";
import { lastState } from "../../../src/games/steps.ts";
import type { Position } from "../../session/frames.ts";
import { type Diary, isOnTheWay, type Progress, readDiary, withProgress, writeDiary } from "./diary.ts";
import { type Puzzle, playPuzzle, scoreOf } from "./puzzle.ts";

export interface Sitting {
  diary: Diary;
  progress: Progress;
  steps: Step[];
  /** It trails the last step while a miss is on show. */
  position: Position;
  /** `false` while the device's storage is blocked or full. */
  isKept: boolean;
}

/** Moves that no longer fit the deal, as after damage to the storage, start the puzzle afresh. */
export function sitDown(puzzle: Puzzle, now: number): Sitting {
  const diary = readDiary(puzzle.game);
  const fresh = { moves: [], startedAt: now, endedAt: null };
  const resume = (progress: Progress): Sitting => {
    const steps = playPuzzle(puzzle, progress.moves);
    if (!steps) return resume(fresh);
    return { diary, progress, steps, position: { step: steps.length - 1, arrival: "jumped" }, isKept: true };
  };
  return resume(diary.progress[puzzle.day] ?? fresh);
}

/** Takes in what other tabs have stored. If they have moved in this puzzle, the board jumps to where they are. */
export function catchUp(puzzle: Puzzle, sitting: Sitting): Sitting {
  const stored = sitDown(puzzle, sitting.progress.startedAt);
  return isOnTheWay(stored.progress, sitting.progress) ? { ...sitting, diary: stored.diary } : stored;
}

/**
 * Stores the move before it is shown, so a reload neither loses nor takes back anything. A move that was chosen on a
 * board which another tab has since changed is not played.
 */
export function play(puzzle: Puzzle, shown: Sitting, move: unknown, now: number): [Sitting, played: boolean] {
  const before = catchUp(puzzle, shown);
  const isOpen = before.progress === shown.progress && !(puzzle.day in before.diary.scores);
  const moves = [...before.progress.moves, move];
  const steps = isOpen && before.position.step === before.steps.length - 1 && playPuzzle(puzzle, moves);
  if (!steps) return [before, false];

  const isOver = GAMES[puzzle.game].pending(lastState(steps)).kind === "over";
  const progress = { ...before.progress, moves, endedAt: isOver ? now : null };
  const diary = withProgress(before.diary, puzzle.day, progress, isOver ? scoreOf(puzzle, steps) : null);
  const position: Position = { step: before.steps.length, arrival: "played" };
  return [{ diary, progress, steps, position, isKept: writeDiary(puzzle.game, diary) }, true];
}

export function useSitting(puzzle: Puzzle): [Sitting, play: (move: unknown) => boolean] {
  const [sitting, setSitting] = useState(() => sitDown(puzzle, Date.now()));
  // Two quick taps can both come before the next render.
  const latest = useRef(sitting);
  const show = (next: Sitting) => {
    latest.current = next;
    setSitting(next);
  };

  useEffect(() => {
    // Writing it back upgrades an older diary, and finds out before the first move whether anything will be kept.
    show({ ...latest.current, isKept: writeDiary(puzzle.game, readDiary(puzzle.game)) });
    const followOtherTabs = () => show(catchUp(puzzle, latest.current));
    addEventListener("storage", followOtherTabs);
    return () => removeEventListener("storage", followOtherTabs);
  }, []);

  const { steps, position } = sitting;
  useEffect(() => {
    const pending = GAMES[puzzle.game].pending(itemAt(steps, position.step).state);
    if (pending.kind !== "interval") return;
    const timer = setTimeout(() => {
      if (latest.current.position !== position) return;
      show({ ...latest.current, position: { step: position.step + 1, arrival: "played" } });
    }, pending.duration);
    return () => clearTimeout(timer);
  }, [position]);

  function playMove(move: unknown): boolean {
    const [next, played] = play(puzzle, latest.current, move, Date.now());
    show(next);
    return played;
  }

  return [sitting, playMove];
}
