import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import styles from "./folds.module.css";

export interface Fold {
  summary: ComponentChildren;
  content: ComponentChildren;
}

/** A list whose lines open with a tap, which the browser does with no script. */
export function Folds({ folds }: { folds: Fold[] }) {
  return (
    <div class={clsx("panel", styles.root)}>
      {folds.map(({ summary, content }, index) => (
        <details key={index}>
          <summary>{summary}</summary>
          <div class={styles.content}>{content}</div>
        </details>
      ))}
    </div>
  );
}
