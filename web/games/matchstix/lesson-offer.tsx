import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { deviceStore } from "../../device/storage.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const OFFERED = "matchstix:lesson-offered";

const isFirstTime = signal(deviceStore.read(OFFERED) !== true);
const loadLesson = () => import("./lesson.tsx");

export interface LessonProps {
  /** A game with others is waiting for this player. */
  yourTurn: boolean;
  onClose(): void;
}

/** For someone who has taken the lesson, turned it down, or made a move without it. */
export function stopOfferingLesson(): void {
  if (isFirstTime.value) deviceStore.write(OFFERED, true);
  isFirstTime.value = false;
}

/** A line over a first-timer's table. They can play without answering it. */
export function LessonOffer({ yourTurn }: { yourTurn: boolean }) {
  const [learning, setLearning] = useState(false);
  return (
    <>
      {isFirstTime.value && (
        <div class="stix-offer">
          <p>New to this?</p>
          <Button look="text-button" onClick={() => setLearning(true)}>
            Take a quick lesson
          </Button>
          <IconButton icon="close" label="No lesson, thanks" onClick={stopOfferingLesson} />
        </div>
      )}
      {learning && <LazyLesson yourTurn={yourTurn} onClose={() => setLearning(false)} />}
    </>
  );
}

/** The lesson lies over the screen that opened it, so a player in a room stays connected and keeps their seat. */
export function LazyLesson({ yourTurn, onClose }: LessonProps) {
  const Lesson = useLoaded(loadLesson);
  const close = () => {
    stopOfferingLesson();
    onClose();
  };
  return Lesson ? <Lesson yourTurn={yourTurn} onClose={close} /> : null;
}
