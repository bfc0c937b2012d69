import { clsx } from "clsx";
import { useState } from "preact/hooks";
import { MOST_TAPS } from "./second-tap.ts";
import styles from "./stray-taps.module.css";

/**
 * Goes over controls that a timer or another player has put there, under a finger that was aiming at something else. For
 * a moment it takes every tap, and each one makes it stay longer. It covers its positioned parent, or the `screen`.
 */
export function StrayTapShield({ screen }: { screen?: boolean }) {
  const [taps, setTaps] = useState(0);
  return (
    <div
      key={taps}
      class={clsx(styles.root, screen && styles.screen)}
      onPointerDown={() => setTaps(Math.min(taps + 1, MOST_TAPS))}
    />
  );
}
