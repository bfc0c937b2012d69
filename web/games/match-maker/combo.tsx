import * as words from "#words/match-maker";
import styles from "./combo.module.css";

const LONGEST_BURST = 8;

interface ComboProps {
  streak: number;
  /** The rows of the matched cards, each as a share of the board's height. */
  avoid: number[];
}

/** The burst for pairs in a row. It grows with the streak up to a limit, and its label keeps clear of the pair on show. */
export function Combo({ streak, avoid }: ComboProps) {
  const power = Math.min(streak, LONGEST_BURST);
  const sparks = power * 2 + 6;
  const clearance = (top: number) => Math.min(0.25, ...avoid.map((row) => Math.abs(row - top)));
  const top = [0.5, 0.3, 0.7, 0.15, 0.85].reduce((best, next) => (clearance(next) > clearance(best) ? next : best));
  return (
    <div class={styles.root} aria-hidden="true" style={{ "--power": power, "--top": `${top * 100}%` }}>
      <Sparks count={sparks} />
      <Sparks count={sparks + 6} />
      <b dir="auto">{words.inARow({ count: streak })}</b>
    </div>
  );
}

/** The dashes of one thick circle, so that a ring of any number of sparks is one element to animate. */
function Sparks({ count }: { count: number }) {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="43" pathLength={count} />
    </svg>
  );
}
