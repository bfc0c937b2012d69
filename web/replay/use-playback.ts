import { useEffect, useState } from "preact/hooks";
import { itemAt } from "../../src/games/item-at.ts";
import type { LocalGame, Position } from "../local/frames.ts";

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

  useEffect(() => {
    if (!playing) return;
    const pending = rules.pending(itemAt(steps, position.step).state);
    const wait = pending.kind === "interval" ? Math.min(pending.duration, LONGEST_WAIT) : rules.botPause.least;
    const timer = setTimeout(() => setPosition({ step: position.step + 1, arrival: "played" }), wait);
    return () => clearTimeout(timer);
  }, [playing, position]);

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
