import { useEffect, useRef, useState } from "preact/hooks";
import { itemAt } from "../../../src/games/item-at.ts";
import type { Matchstix, Move } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";
import { EXERCISES, frameAfter, LEARNER, startingFrame } from "./exercises.ts";
import type { LessonProps } from "./lesson-offer.tsx";
import { PlayArea } from "./play-area.tsx";
import { TopDialog } from "./top-dialog.tsx";
import "./lesson.css";

export default function Lesson({ yourTurn, onClose }: LessonProps) {
  const [number, setNumber] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Frame<Matchstix> | null>(null);
  const exercise = itemAt(EXERCISES, number);
  const solved = answer?.events.some(({ type }) => type === "put-down");
  const isLast = number === EXERCISES.length - 1;

  // The button takes the focus when it appears, and hands it back to the words when it goes.
  const button = useRef<HTMLButtonElement>(null);
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (answer || attempt > 0) (button.current ?? words.current)?.focus();
  }, [answer]);

  async function onMove(move: Move): Promise<boolean> {
    const frame = frameAfter(exercise, move);
    setAnswer(frame);
    return frame !== null;
  }

  function goOn(): void {
    if (solved && isLast) onClose();
    else if (solved) setNumber(number + 1);
    setAttempt(attempt + 1);
    setAnswer(null);
  }

  return (
    <TopDialog look="stix-lesson" title={`${number + 1}/${EXERCISES.length} ${exercise.title}`} onClose={onClose}>
      <div class="stix-teacher">
        <p role="status" tabIndex={-1} ref={words}>
          {answer ? (solved ? exercise.praise : "That is another figure. A hint can help.") : exercise.task}
          {yourTurn && <b> It is your turn in the game.</b>}
        </p>
        {answer && (
          <button type="button" class="button small primary" ref={button} onClick={goOn}>
            {solved ? (isLast ? "Done" : "Next") : "Try again"}
          </button>
        )}
      </div>
      <PlayArea
        key={attempt}
        frame={answer ?? startingFrame(exercise)}
        you={LEARNER}
        players={[]}
        canMove={!answer}
        onMove={onMove}
        tv={false}
        dealt={exercise.hand.length}
      />
    </TopDialog>
  );
}
