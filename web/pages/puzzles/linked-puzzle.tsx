import { useMemo, useState } from "preact/hooks";
import * as words from "#words/puzzles";
import { type Action, act, begin, taskOf } from "../../../src/games/matchstix/puzzles/attempt.ts";
import type { Puzzle } from "../../../src/games/matchstix/puzzles/solver.ts";
import { Link } from "../../ui/buttons.tsx";
import { PuzzleScreen, Solving } from "./puzzle-screen.tsx";

/** A puzzle that someone has sent. It counts for nothing, so nothing of it is kept. */
export function LinkedPuzzle({ puzzle }: { puzzle: Puzzle }) {
  const task = useMemo(() => taskOf(puzzle), [puzzle]);
  const [go, setGo] = useState(() => ({ attempt: begin(task), turn: 0 }));
  function onAct(action: Action): boolean {
    const attempt = act(task, go.attempt, action);
    if (attempt) setGo({ attempt, turn: go.turn + 1 });
    return attempt !== null;
  }
  return (
    <PuzzleScreen title={words.aPuzzle}>
      <Solving puzzle={puzzle} task={task} {...go} onAct={onAct}>
        <Link to="/puzzles" look="button small primary">
          {words.morePuzzles}
        </Link>
      </Solving>
    </PuzzleScreen>
  );
}
