import { useState } from "preact/hooks";
import styles from "./confetti.module.css";

const PIECES = 48;

/** One shower of paper. It takes no taps, and is not shown with reduced motion. */
export function Confetti() {
  const [pieces] = useState(() =>
    Array.from({ length: PIECES }, (_, index) => (
      <i
        key={index}
        style={{
          left: `${Math.random() * 100}%`,
          animationDelay: `${Math.random()}s`,
          animationDuration: `${1.8 + Math.random() * 1.6}s`,
        }}
      />
    )),
  );
  return <div class={styles.root}>{pieces}</div>;
}
