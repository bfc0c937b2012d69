import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import * as words from "#words/room";
import type { Visit } from "../session/visit.ts";
import { BeingChosen } from "./summary.tsx";
import styles from "./next-step.module.css";

/** Keeps a screen's main button in reach at its foot, however long the screen is. */
export function NextStep({ children }: { children: ComponentChildren }) {
  return <div class={styles.root}>{children}</div>;
}

/** What everyone but the host sees in place of the host's button. It is `compact` beside a button of their own. */
export function WaitingForHost({ visit, compact }: { visit: Visit; compact?: boolean }) {
  const { host, room } = visit;
  const deal = visit.session.choosing.value;
  const isChoosing = deal || room.phase === "table";
  const doing = isChoosing
    ? words.hostIsChoosing
    : room.phase === "lobby"
      ? words.hostWillStart
      : words.hostChoosesNext;
  return (
    <p class={clsx(styles.waiting, compact && styles.compact)} role="status">
      {host ? (host.present ? doing : words.hostIsAway)(host) : words.noHost}
      {deal && <BeingChosen visit={visit} deal={deal} />}
    </p>
  );
}
