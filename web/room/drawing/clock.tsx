import { clsx } from "clsx";
import { useEffect } from "preact/hooks";
import * as words from "#words/drawing";
import { secondsLeft } from "#words/table";
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import type { Visit } from "../../session/visit.ts";
import { IconButton, Outline } from "../../ui/buttons.tsx";
import { playSound } from "../../ui/sound.tsx";
import styles from "./clock.module.css";

/** In seconds. */
const URGENT_FROM = 10;
const TICKS_FROM = 5;

const [PAUSE, PLAY] = ["M9 6v12M15 6v12", "M8 6l10 6-10 6z"];

export function Clock({ seconds, round, look }: { seconds: number; round: DrawingView; look?: string }) {
  const runs = round.deadline !== null;
  useEffect(() => {
    if (runs && seconds > 0 && seconds <= TICKS_FROM) playSound("tick");
  }, [seconds]);
  return (
    <p
      class={clsx(styles.root, runs ? seconds <= URGENT_FROM && styles.urgent : styles.stopped, look)}
      role="timer"
      aria-label={secondsLeft({ seconds })}
      dir="ltr"
      translate={false}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </p>
  );
}

export const isStoppedByHost = (round: DrawingView): boolean => "pausedBy" in round;

/** A small child may need longer, so the host can stop the clock while everyone draws on. */
export function ClockButton({ visit: { session }, round }: { visit: Visit; round: DrawingView }) {
  const isStopped = isStoppedByHost(round);
  return (
    <IconButton
      icon={<Outline path={isStopped ? PLAY : PAUSE} />}
      label={isStopped ? words.startClock : words.stopClock}
      onClick={() => session.send({ type: "pause", paused: !isStopped })}
    />
  );
}
