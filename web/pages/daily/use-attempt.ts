import { useEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../../../src/games/game.ts";
import { itemAt } from "../../../src/games/item-at.ts";
import { GAMES } from "../../../src/games/list.ts";
import type { Position } from "../../session/frames.ts";
import { type Attempt, readDiary, withScore, writeDiary } from "./diary.ts";
import { type Puzzle, playPuzzle, scoreOf } from "./puzzle.ts";

export interface Progress {
  attempt: Attempt;
  steps: Step[];
  /** It trails the last step while a miss is on show. */
  position: Position;
}

/** Plays an attempt on. Each move is stored before it is shown, so a reload neither loses nor takes back anything. */
export function useAttempt(puzzle: Puzzle, opened: Attempt): [Progress, (move: unknown) => boolean] {
  const rules = GAMES[puzzle.game];
  const [progress, setProgress] = useState(() => resume(puzzle, opened));
  // Two quick taps can both come before the next render.
  const latest = useRef(progress);
  const show = (next: Progress) => {
    latest.current = next;
    setProgress(next);
  };

  useEffect(() => {
    const { steps, position } = progress;
    const pending = rules.pending(itemAt(steps, position.step).state);
    if (pending.kind !== "interval") return;
    const next: Position = { step: position.step + 1, arrival: "played" };
    const timer = setTimeout(() => show({ ...progress, position: next }), pending.duration);
    return () => clearTimeout(timer);
  }, [progress]);

  useEffect(() => {
    const followOtherTab = () => {
      const { attempt } = readDiary(puzzle.game);
      const isAhead = attempt?.day === puzzle.day && attempt.moves.length > latest.current.attempt.moves.length;
      if (isAhead) show(resume(puzzle, attempt));
    };
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, []);

  function play(move: unknown): boolean {
    const before = latest.current;
    const moves = [...before.attempt.moves, move];
    const steps = before.position.step === before.steps.length - 1 && playPuzzle(puzzle, moves);
    if (!steps) return false;

    const isOver = rules.pending(itemAt(steps, steps.length - 1).state).kind === "over";
    const attempt = { ...before.attempt, moves, endedAt: isOver ? Date.now() : null };
    const diary = readDiary(puzzle.game);
    writeDiary(puzzle.game, isOver ? withScore(diary, attempt, scoreOf(puzzle, steps)) : { ...diary, attempt });
    show({ attempt, steps, position: { step: before.steps.length, arrival: "played" } });
    return true;
  }

  return [progress, play];
}

/** Moves that no longer fit the deal, as after damage to the storage, start the puzzle afresh. */
function resume(puzzle: Puzzle, attempt: Attempt): Progress {
  const steps = playPuzzle(puzzle, attempt.moves);
  if (!steps) return resume(puzzle, { ...attempt, moves: [], endedAt: null });
  return { attempt, steps, position: { step: steps.length - 1, arrival: "jumped" } };
}
