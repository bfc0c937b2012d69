import { useLayoutEffect } from "preact/hooks";
import words from "#words/reactions";
import { REACTIONS } from "../../src/protocol/reactions.ts";
import { signal } from "../device/signal.ts";
import { deviceStore } from "../device/storage.ts";
import type { Visit } from "../session/visit.ts";
import sprite from "./reactions.svg";
import "./reactions.css";

const reactionsMuted = signal(deviceStore.read("reactions-muted") === true);

/** On a device, or alone in a room, there is nobody to tell. */
export function canReact({ place, me, members, room }: Visit): boolean {
  return place === "server" && !!me && members.length > 1 && !room.reactionsOff;
}

/** Floats each reaction that arrives. If the code for that never comes, a game goes on well enough without. */
export function useReactions(visit: Visit): void {
  useLayoutEffect(() =>
    visit.session.overhear((message) => {
      if (message.type !== "reaction" || reactionsMuted.value) return;
      import("./floating.tsx").then(
        ({ float }) => float(message, drawingOf(message.reaction), visit),
        () => undefined,
      );
    }),
  );
}

function drawingOf(name: string) {
  return (
    <svg aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}

/** A button for each reaction, and one that mutes them all on this device. */
export function Reactions({ visit }: { visit: Visit }) {
  const muted = reactionsMuted.value;
  const button = (name: string, label: string, onClick: () => void) => (
    <button key={name} type="button" aria-label={label} title={label} onClick={onClick}>
      {drawingOf(name)}
    </button>
  );
  const toggle = () => {
    reactionsMuted.value = !muted;
    deviceStore.write("reactions-muted", !muted);
  };
  return canReact(visit) ? (
    <section class="reactions" aria-label={words.reactions}>
      {!muted &&
        REACTIONS.map((reaction) =>
          button(reaction, words[reaction], () => visit.session.send({ type: "react", reaction })),
        )}
      {button("mute", muted ? words.unmute : words.mute, toggle)}
    </section>
  ) : null;
}
