import { signal } from "@preact/signals";
import { clsx } from "clsx";
import { useLayoutEffect } from "preact/hooks";
import words from "#words/reactions";
import { REACTIONS } from "../../src/protocol/reactions.ts";
import { deviceStore } from "../device/storage.ts";
import type { Visit } from "../session/visit.ts";
import sprite from "./reactions.svg";
import styles from "./reactions.module.css";

export const reactionsMuted = signal(deviceStore.read("reactions-muted") === true);

export function toggleReactionsMuted(): void {
  reactionsMuted.value = !reactionsMuted.value;
  deviceStore.write("reactions-muted", reactionsMuted.value);
}

/** On a device, or alone in a room, there is nobody to tell. */
export function hasReactions({ place, members, room }: Visit): boolean {
  return place === "server" && members.length > 1 && !room.reactionsOff;
}

/** Floats each reaction that arrives. If the code for that never comes, a game goes on well enough without. */
export function useReactions(visit: Visit): void {
  useLayoutEffect(() =>
    visit.session.subscribe((message) => {
      if (message.type !== "reaction" || reactionsMuted.value) return;
      import("./floating-reactions.tsx").then(
        ({ float }) => float(message, drawingOf(message.reaction), visit),
        () => undefined,
      );
    }),
  );
}

function drawingOf(name: string) {
  return (
    <svg class={styles.drawing} aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}

/** A button for each reaction, and one that mutes them all on this device. A watcher has only that. */
export function Reactions({ visit, look }: { visit: Visit; look?: string }) {
  const muted = reactionsMuted.value;
  const button = (name: string, label: string, onClick: () => void) => (
    <button key={name} type="button" aria-label={label} title={label} onClick={onClick}>
      {drawingOf(name)}
    </button>
  );
  return hasReactions(visit) ? (
    <section class={clsx(styles.root, muted && styles.muted, look)} aria-label={words.reactions}>
      {!muted &&
        visit.me &&
        REACTIONS.map((reaction) =>
          button(reaction, words[reaction], () => visit.session.send({ type: "react", reaction })),
        )}
      {button("mute", muted ? words.unmute : words.mute, toggleReactionsMuted)}
    </section>
  ) : null;
}
