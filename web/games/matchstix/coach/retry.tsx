import { useMemo, useState } from "preact/hooks";
import * as words from "#words/matchstix-coach";
import { retryOf } from "../../../../src/games/matchstix/coach/judge.ts";
import type { Moment } from "../../../../src/games/matchstix/coach/moments.ts";
import { rivalsOf } from "../../../../src/games/matchstix/planner.ts";
import { type Action, act, begin, nextMove } from "../../../../src/games/matchstix/puzzles/attempt.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useTimer } from "../../../ui/hooks.ts";
import type { Player } from "../../../ui/players.tsx";
import { PuzzleBoard } from "../puzzle-board.tsx";
import { describeWhen } from "./causes.ts";
import styles from "./retry.module.css";

/** In milliseconds: time for a matched card to turn and fit, and for a look at the next move. */
const SHOWN_MOVE_TAKES = 2200;

interface RetryProps {
  moment: Moment;
  players: Player[];
  /** `null` at the last moment. */
  onNext: (() => void) | null;
  onClose(): void;
}

/** A moment of a game as a puzzle. It lies over the review, so a player in a room stays connected. */
export function Retry(props: RetryProps) {
  return (
    <Dialog full look={styles.root} title={describeWhen(props.moment)} onClose={props.onClose}>
      <RetryBoard key={props.moment.step} {...props} />
    </Dialog>
  );
}

function RetryBoard({ moment, players, onNext, onClose }: RetryProps) {
  const task = useMemo(() => retryOf(moment.seen, moment.made, moment), []);
  const [{ attempt, turn, shown }, setGo] = useState(() => ({ attempt: begin(task), turn: 0, shown: false }));
  const startOver = (shown: boolean) => setGo({ attempt: begin(task), turn: turn + 1, shown });

  function onAct(action: Action): boolean {
    const next = act(task, attempt, action);
    if (next) setGo({ attempt: next, turn: turn + 1, shown });
    return next !== null;
  }
  useTimer(shown && attempt.status === "open" && SHOWN_MOVE_TAKES, () => onAct(nextMove(task, attempt)), [turn]);

  const rivals = task.feeds ? rivalsOf(moment.seen).filter(({ cards }) => cards) : [];
  const turnAbout = (look: string) => (
    <Button look={look} onClick={() => startOver(!shown)}>
      {shown ? words.tryAgain : words.showMe}
    </Button>
  );
  return (
    <PuzzleBoard
      task={task}
      attempt={attempt}
      turn={turn}
      onAct={onAct}
      prompt={shown ? words.watch : promptFor(moment)}
      praise={shown ? words.wasShown : words.found}
      shown={shown}
      among={{ seat: moment.seen.seat, rivals, players }}
      tool={turnAbout("text-button")}
    >
      {turnAbout("button small")}
      <Button look="button small primary" onClick={onNext ?? onClose}>
        {onNext ? words.next : words.done}
      </Button>
    </PuzzleBoard>
  );
}

function promptFor({ kind, bestRun: best }: Moment): string {
  if (kind === "fed") return words.findBlock;
  if (kind === "set-up") return words.findSetUp({ best });
  return best > 1 ? words.findRun({ best }) : words.findMatch;
}
