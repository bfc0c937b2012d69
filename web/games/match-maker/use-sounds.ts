import { useEffect } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { playSound } from "../../ui/sound.tsx";
import { completedAttempt } from "./changes.ts";

/** Semitones by which a streak lifts the combo's tune: up the major scale to an octave. */
const COMBO_PITCHES = [0, 2, 4, 5, 7, 9, 11];

export function useSounds(frame: Frame<MatchMaker>, you: MemberId | null): void {
  useEffect(() => {
    if (document.hidden) return;
    // Your own flip sounded as you tapped.
    if (frame.events.some(({ member, auto }) => auto || member !== you)) playSound("flip");
    const attempt = completedAttempt(frame);
    if (attempt) playSound(attempt, attempt === "combo" ? (COMBO_PITCHES[frame.view.streak - 2] ?? 12) : 0);
  }, [frame, you]);
}
