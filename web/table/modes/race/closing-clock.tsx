import { clsx } from "clsx";
import { useEffect } from "preact/hooks";
import * as words from "#words/race";
import type { RaceView } from "../../../../src/protocol/race.ts";
import { useTicking } from "../../../ui/hooks.ts";
import { playSound } from "../../../ui/sound.tsx";
import { describeTime } from "../../../ui/stopwatch.ts";
import { LAST_SECONDS, secondsLeft } from "./time.ts";
import styles from "./closing-clock.module.css";

export function useSecondsLeft(view: RaceView, serverNow: () => number): number {
  const seconds = useTicking(() => secondsLeft(view, serverNow()));
  useEffect(() => {
    if (seconds > 0 && seconds <= LAST_SECONDS) playSound("tick");
  }, [seconds]);
  return seconds;
}

export function ClosingClock({ seconds, tv }: { seconds: number; tv?: boolean }) {
  return (
    <div
      class={clsx(styles.root, seconds <= LAST_SECONDS && styles.urgent, tv && styles.tv)}
      role="timer"
      aria-label={words.closesIn({ seconds })}
    >
      {describeTime(seconds * 1000, 0)}
    </div>
  );
}
