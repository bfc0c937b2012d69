import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import words from "#words/replay";
import { itemAt } from "../../../src/games/item-at.ts";
import type { LocalGame, Position } from "../../session/frames.ts";
import { useTimer } from "../../ui/hooks.ts";
import "./playback.css";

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

export function usePlayback({ rules, steps }: LocalGame): Playback {
  const [position, setPosition] = useState<Position>({ step: 0, arrival: "jumped" });
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = steps.length - 1;
  const playing = wantsToPlay && position.step < last;

  const pending = rules.pending(itemAt(steps, position.step).state);
  const wait = pending.kind === "interval" ? Math.min(pending.duration, LONGEST_WAIT) : rules.botPause.least;
  useTimer(playing && wait, () => setPosition({ step: position.step + 1, arrival: "played" }), [playing, position]);

  return {
    position,
    last,
    playing,
    toggle() {
      if (position.step === last) setPosition({ step: 0, arrival: "jumped" });
      setWantsToPlay(!playing);
    },
    goTo(step) {
      setWantsToPlay(false);
      if (step < 0 || step > last) return;
      setPosition((before) => ({ step, arrival: step === before.step + 1 ? "played" : "jumped" }));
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
    <div class="replay-controls">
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
      <div class="replay-buttons">
        <Control does="back" onClick={() => goTo(position.step - 1)} />
        <Control does={playing ? "pause" : "play"} look="main" onClick={toggle} />
        <Control does="forward" onClick={() => goTo(position.step + 1)} />
      </div>
      {children}
    </div>
  );
}

function Control({ does, look = "", onClick }: { does: keyof typeof SHAPES; look?: string; onClick(): void }) {
  return (
    <button type="button" class={`icon-button ${look}`} aria-label={words[does]} title={words[does]} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[does]} />
      </svg>
    </button>
  );
}
