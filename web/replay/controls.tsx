import type { ComponentChildren } from "preact";
import type { Playback } from "./use-playback.ts";
import "./controls.css";

const SHAPES = {
  "Step back": "M6 5h3v14H6zM19 5v14l-9-7z",
  Play: "M8 4v16l12-8z",
  Pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  "Step forward": "M15 5h3v14h-3zM5 5v14l9-7z",
};

export function Controls({ playback, children }: { playback: Playback; children: ComponentChildren }) {
  const { position, last, playing, toggle, goTo } = playback;
  return (
    <div class="replay-controls">
      <input
        type="range"
        aria-label="Position in the game"
        aria-valuetext={`Step ${position.step} of ${last}`}
        min={0}
        max={last}
        value={position.step}
        style={{ "--played": `${(100 * position.step) / last}%` }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="replay-buttons">
        <Control label="Step back" onClick={() => goTo(position.step - 1)} />
        <Control label={playing ? "Pause" : "Play"} look="main" onClick={toggle} />
        <Control label="Step forward" onClick={() => goTo(position.step + 1)} />
      </div>
      {children}
    </div>
  );
}

function Control({ label, look = "", onClick }: { label: keyof typeof SHAPES; look?: string; onClick(): void }) {
  return (
    <button type="button" class={`icon-button ${look}`} aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[label]} />
      </svg>
    </button>
  );
}
