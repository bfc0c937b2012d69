import { signal } from "@preact/signals";
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import { deviceStore } from "../../device/storage.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";
import styles from "./lesson-offer.module.css";

const OFFERED = "matchstix:lesson-offered";

const isFirstTime = signal(deviceStore.read(OFFERED) !== true);
const loadLesson = () => import("./lesson.tsx");

/** Ends the offer, for someone who has taken the lesson, turned it down, or made a move without it. */
export function stopOfferingLesson(): void {
  if (isFirstTime.value) deviceStore.write(OFFERED, true);
  isFirstTime.value = false;
}

/** A line over a first-timer's board. They can play without answering it. */
export function LessonOffer() {
  const [learning, setLearning] = useState(false);
  return (
    <>
      {isFirstTime.value && (
        <div class={styles.root}>
          <p>{words.newToThis}</p>
          <Button look={clsx("text-button", styles.accept)} onClick={() => setLearning(true)}>
            {words.takeLesson}
          </Button>
          <IconButton icon="close" label={words.noLesson} onClick={stopOfferingLesson} />
        </div>
      )}
      {learning && <LazyLesson onClose={() => setLearning(false)} />}
    </>
  );
}

/** The lesson lies over the screen that opened it, so a player in a room stays connected and keeps their seat. */
export function LazyLesson({ onClose }: { onClose(): void }) {
  const Lesson = useLoadedDialog(loadLesson, onClose);
  const close = () => {
    stopOfferingLesson();
    onClose();
  };
  return Lesson ? <Lesson onClose={close} /> : null;
}
