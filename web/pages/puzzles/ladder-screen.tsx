import { useMemo, useState } from "preact/hooks";
import * as words from "#words/puzzles";
import { itemAt } from "../../../src/games/item-at.ts";
import { type Action, act, attemptsAfter, scoreOf, taskOf } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { ladderPuzzle } from "../../../src/games/matchstix/puzzles/generator.ts";
import type { LadderId } from "../../../src/games/matchstix/puzzles/levels.ts";
import { afterSolving, levelOf } from "../../../src/games/matchstix/puzzles/standing.ts";
import { noteKeptChange } from "../../device/storage.ts";
import { LADDER_NAMES } from "../../games/matchstix/ladder-names.ts";
import { type Climb, ladderKey, readClimb, writeClimb } from "../../solo/ladders.ts";
import { Button } from "../../ui/buttons.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { useSliced } from "../../ui/use-sliced.ts";
import { PuzzleScreen, Solving } from "./puzzle-screen.tsx";
import { describeLevel, Rungs } from "./rungs.tsx";
import { useStored } from "./use-stored.ts";

/** One puzzle after another, each chosen by how the last ones went. */
export function LadderScreen({ ladder }: { ladder: LadderId }) {
  const [stored, update] = useStored(() => readClimb(ladder));
  /** The storage moves on with the last move, and the screen only when the player does. */
  const [justSolved, setJustSolved] = useState<Climb | null>(null);
  const { standing, actions } = justSolved ?? stored;
  const level = levelOf(ladder, standing);
  const puzzle = useSliced(() => ladderPuzzle(ladder, level, standing.solved), [level, standing.solved]);
  const task = useMemo(() => puzzle && taskOf(puzzle), [puzzle]);
  const attempt = useMemo(() => task && itemAt(attemptsAfter([task], actions), 0), [task, actions]);

  function onAct(action: Action): boolean {
    const next = task && attempt && act(task, attempt, action);
    if (!next) return false;
    const climb = { standing, actions: [...actions, action] };
    return update(() => {
      if (next.status !== "solved") return void writeClimb(ladder, climb);
      writeClimb(ladder, { standing: afterSolving(ladder, standing, scoreOf(next)), actions: [] });
      setJustSolved(climb);
      noteKeptChange();
    });
  }

  const levelNow = levelOf(ladder, stored.standing);
  return (
    <PuzzleScreen
      title={LADDER_NAMES[ladder]}
      subtitle={describeLevel(ladder, stored.standing)}
      progress={<Rungs ladder={ladder} standing={stored.standing} />}
      storageKey={ladderKey(ladder)}
    >
      {puzzle && task && attempt && (
        <Solving
          key={`${level} ${standing.solved}`}
          puzzle={puzzle}
          task={task}
          attempt={attempt}
          turn={actions.length}
          onAct={onAct}
          praise={levelNow > level ? words.levelUp({ level: levelNow + 1 }) : levelNow < level && words.levelDown}
        >
          <Button look="button small primary" onClick={() => setJustSolved(null)}>
            {words.next}
          </Button>
        </Solving>
      )}
      {levelNow > level && <Confetti />}
    </PuzzleScreen>
  );
}
