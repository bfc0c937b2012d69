import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import words from "#words/replay";
import { useAutoplay } from "../../session/autoplay.ts";
import type { LocalGame, Position } from "../../session/frames.ts";
import { IconButton } from "../../ui/buttons.tsx";
import styles from "./playback.module.css";

/** A score sheet that stayed as long as it does in a room would look like a replay that had stopped. */
const LONGEST_WAIT = 3000;

export interface Playback {
  position: Position;
  last: number;
  playing: boolean;
  /** Plays or pauses. At the end, it starts again. */
  toggle(): void;
  /** Pauses on this step. The very next one is played, with its animation. */
  goTo(step: number): void;
}

export function usePlayback(game: LocalGame): Playback {
  const current = useSignal<Position>({ step: 0, arrival: "jumped" });
  const position = current.value;
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = game.steps.length - 1;
  const playing = wantsToPlay && position.step < last;
  useAutoplay(game, current, playing, LONGEST_WAIT);

  return {
    position,
    last,
    playing,
    toggle() {
      if (position.step === last) current.value = { step: 0, arrival: "jumped" };
      setWantsToPlay(!playing);
    },
    goTo(step) {
      setWantsToPlay(false);
      if (step < 0 || step > last) return;
      current.value = { step, arrival: step === current.value.step + 1 ? "played" : "jumped" };
    },
  };
}

const SHAPES = {
  back: "M6 5h3v14H6zM19 5v14l-9-7z",
  play: "M8 4v16l12-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M15 5h3v14h-3zM5 5v14l9-7z",
};

export function Controls({ playback, children }: { playback: Playback; children: ComponentChildren }) {
  const { position, last, playing, toggle, goTo } = playback;
  return (
    <div class={styles.root}>
      <input
        type="range"
        aria-label={words.position}
        aria-valuetext={words.stepOf({ step: position.step, last })}
        min={0}
        max={last}
        value={position.step}
        style={{ "--played": `${(100 * position.step) / last}%` }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class={styles.buttons}>
        <Control does="back" onClick={() => goTo(position.step - 1)} />
        <Control does={playing ? "pause" : "play"} look={styles.main} onClick={toggle} />
        <Control does="forward" onClick={() => goTo(position.step + 1)} />
      </div>
      {children}
    </div>
  );
}

function Control({ does, look, onClick }: { does: keyof typeof SHAPES; look?: string; onClick(): void }) {
  const icon = (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[does]} />
    </svg>
  );
  return <IconButton icon={icon} label={words[does]} look={look} onClick={onClick} />;
}
