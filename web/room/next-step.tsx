import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import styles from "./next-step.module.css";

/** Keeps a screen's main button in reach at its foot, however long the screen is. */
export function NextStep({ children }: { children: ComponentChildren }) {
  return <div class={styles.root}>{children}</div>;
}

/** What everyone but the host sees in place of the host's button. It is `compact` beside a button of their own. */
export function WaitingForHost({ visit: { host, room }, compact }: { visit: Visit; compact?: boolean }) {
  const doing =
    room.phase === "lobby"
      ? words.hostWillStart
      : room.phase === "table"
        ? words.hostIsChoosing
        : words.hostChoosesNext;
  return (
    <p class={clsx(styles.waiting, compact && styles.compact)} role="status">
      {host ? (host.present ? doing : words.hostIsAway)(host) : words.noHost}
    </p>
  );
}
