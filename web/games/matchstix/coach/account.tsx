import { clsx } from "clsx";
import * as words from "#words/matchstix-coach";
import { accountFor, type Moment } from "../../../../src/games/matchstix/coach/moments.ts";
import { number } from "../../../../src/words/grammar.ts";
import { CAUSES } from "./causes.ts";
import styles from "./account.module.css";

/** A Solitary game's minus points, shared out among their causes. */
export function Account({ minusPoints, moments }: { minusPoints: number; moments: Moment[] }) {
  if (minusPoints === 0) return null;
  return (
    <figure class={styles.root}>
      <figcaption>{words.account({ count: minusPoints })}</figcaption>
      <ul class="plain-list">
        {accountFor(minusPoints, moments).map(([cause, points]) => (
          <li key={cause} class={clsx(cause === "draw" && styles.draw)}>
            <b>{number(points)}</b> <span>{CAUSES[cause]}</span>
            <i style={{ width: `${(100 * points) / minusPoints}%` }} />
          </li>
        ))}
      </ul>
    </figure>
  );
}
