import { useMemo } from "preact/hooks";
import * as words from "#words/race";
import styles from "./locked.module.css";

/** For the banner over a board of one's own: why you cannot move, with a fuse that burns down until you can. */
export function Locked({ until, serverNow }: { until: number; serverNow(): number }) {
  const lasts = useMemo(() => until - serverNow(), [until]);
  return (
    <span key={until}>
      {words.locked} <small>{words.wait}</small>
      <i class={styles.fuse} style={{ animationDuration: `${lasts}ms` }} />
    </span>
  );
}
