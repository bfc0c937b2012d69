import { clsx } from "clsx";
import * as words from "#words/deck-lessons";
import type { Tally } from "../decks/progress.ts";
import styles from "./how-far.module.css";

/** How many of some pairs are known, in words and as a bar. It is nothing until one has been played. */
export function HowFar({ tally: { pairs, known, mistaken, played }, look }: { tally: Tally; look?: string }) {
  if (known + mistaken + played === 0) return null;
  const part = (count: number, tone: string | undefined) => (
    <i class={tone} style={{ width: `${(100 * count) / pairs}%` }} />
  );
  return (
    <span class={clsx(styles.root, look)}>
      <span class={styles.bar}>
        {part(known, styles.known)}
        {part(mistaken, styles.mistaken)}
        {part(played, styles.played)}
      </span>
      <span>
        {known + mistaken > 0 ? words.known({ count: known, pairs }) : words.played({ count: played, pairs })}
      </span>{" "}
      {mistaken > 0 && <span>{words.toPractise({ count: mistaken })}</span>}
    </span>
  );
}
