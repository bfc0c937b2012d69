import { clsx } from "clsx";
import { useEffect } from "preact/hooks";
import * as words from "#words/table";
import { number } from "../../src/words/grammar.ts";
import { useTicking } from "../ui/hooks.ts";
import { playSound } from "../ui/sound.tsx";
import styles from "./countdown.module.css";

const SHOWN_FROM = 5;

interface CountdownProps {
  deadline: number;
  serverNow(): number;
  audible: boolean;
}

/** The last seconds of a clock, over the board. Taps go through it. */
export function Countdown({ deadline, serverNow, audible }: CountdownProps) {
  const seconds = useTicking(() => {
    const left = Math.ceil((deadline - serverNow()) / 1000);
    return left > 0 && left <= SHOWN_FROM ? left : 0;
  });
  useEffect(() => {
    if (seconds && audible) playSound("tick");
  }, [seconds]);

  return seconds ? (
    <div
      key={seconds}
      class={clsx(styles.root, audible && styles.yours)}
      role="timer"
      aria-label={words.secondsLeft({ seconds })}
    >
      {number(seconds)}
    </div>
  ) : null;
}
