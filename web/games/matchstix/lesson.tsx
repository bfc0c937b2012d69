import { clsx } from "clsx";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as words from "#words/matchstix-lesson";
import { itemAt } from "../../../src/games/item-at.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { path } from "../../ui/navigation.ts";
import { isGameSetAside } from "../../ui/running-game.ts";
import { EXERCISES, frameAfter, LEARNER } from "./exercises.ts";
import { useHint } from "./hints.ts";
import { PlayArea } from "./play-area.tsx";
import { PuzzlesLink } from "./puzzles-link.tsx";
import styles from "./lesson.module.css";

/** One go at an exercise: perhaps a hint, and then one stick moved. */
interface Go {
  /** Counts every go of the lesson, so that each has a fresh board. */
  serial: number;
  index: number;
  moves: Matchstix["move"][];
}

export default function Lesson({ onClose }: { onClose(): void }) {
  const [go, setGo] = useState<Go>({ serial: 0, index: 0, moves: [] });
  const { serial, index, moves } = go;
  const exercise = itemAt(EXERCISES, index);
  const frame = useMemo(() => frameAfter(exercise, moves), [go]);
  const answered = frame.events.length > 0;
  const solved = frame.events.some(({ type }) => type === "put-down");
  const isLast = index === EXERCISES.length - 1;

  useLayoutEffect(() => {
    isGameSetAside.value = true;
    return () => {
      isGameSetAside.value = false;
    };
  }, []);

  // The button takes the focus when it appears, and hands it back to the words when it goes.
  const button = useRef<HTMLButtonElement>(null);
  const teacher = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (answered || serial > 0) (button.current ?? teacher.current)?.focus();
  }, [answered]);

  // After a wrong answer the only move on offer is a hint, which starts another go.
  async function onMove(move: Matchstix["move"]): Promise<boolean> {
    setGo(answered ? { serial: serial + 1, index, moves: [move] } : { serial, index, moves: [...moves, move] });
    return true;
  }
  const hinting = useHint({ frame, you: LEARNER, canMove: true, onMove });

  function goOn(): void {
    if (solved && isLast) onClose();
    else setGo({ serial: serial + 1, index: solved ? index + 1 : index, moves: [] });
  }

  const title = words.heading({ step: index + 1, of: EXERCISES.length, title: exercise.title });
  return (
    <Dialog full look={styles.root} title={title} onClose={onClose}>
      <div class={styles.teacher}>
        <p role="status" tabIndex={-1} ref={teacher}>
          {answered ? (solved ? exercise.praise : words.anotherFigure) : exercise.task}
        </p>
        {solved && isLast && !path.value.startsWith("/puzzles") && (
          <PuzzlesLink to="/puzzles/ladder" look={clsx("button small", styles.onward)}>
            {words.firstPuzzles}
          </PuzzlesLink>
        )}
        {answered && (
          <button type="button" class="button small primary" ref={button} onClick={goOn}>
            {solved ? (isLast ? words.done : words.next) : words.tryAgain}
          </button>
        )}
      </div>
      <PlayArea
        key={serial}
        frame={frame}
        you={LEARNER}
        players={[]}
        canMove={!answered}
        onMove={onMove}
        tv={false}
        look={styles.playArea}
        dealt={exercise.hand.length}
        hinting={solved ? null : hinting}
      />
    </Dialog>
  );
}
