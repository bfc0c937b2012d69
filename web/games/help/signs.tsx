// What a helping hand lays over a card. Each sign fills its parent, and is sized by the parent's font.
import { clsx } from "clsx";
import { Avatar, type Player } from "../../ui/players.tsx";
import styles from "./signs.module.css";

/** A card that is "lit" has a ring and a badge, and the others are "dimmed", so that no colour has to be told apart. */
export function Light({ kind, look }: { kind: "lit" | "dimmed" | "no-twin"; look?: string | undefined }) {
  return <span class={clsx(styles.light, look)} data-light={kind} aria-hidden="true" />;
}

const HAND =
  "M9 12.5V4a1.75 1.75 0 0 1 3.5 0v6.2a1.6 1.6 0 0 1 3.1.6 1.6 1.6 0 0 1 3 .8 1.5 1.5 0 0 1 2.9.6V17c0 3-2 5.5-5 5.5h-3.2c-1.6 0-2.9-.7-3.8-2L5 14.7c-1.2-1.7 1-3.3 2.4-1.8L9 14.6z";

/** A hand whose finger is on the middle of its parent, with the mark of whose it is. */
export function Finger({ by, look }: { by: Player; look?: string | undefined }) {
  return (
    <span class={clsx(styles.finger, look)} aria-hidden="true">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={HAND} />
      </svg>
      <Avatar player={by} look={styles.mark} />
    </span>
  );
}

/** For a screen reader. It must be in the page before it has anything to say. */
export function Spoken({ sentences }: { sentences: (string | false | null | undefined)[] }) {
  return (
    <p class="visually-hidden" aria-live="polite">
      {sentences.map((sentence) => sentence && <span key={sentence}>{sentence} </span>)}
    </p>
  );
}
