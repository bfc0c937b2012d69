import { useEffect } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";
import { playSound } from "../../ui/sound.tsx";

export function useSounds(frame: Frame<Matchstix>, you: MemberId | null): void {
  useEffect(() => {
    const { view, before, events } = frame;
    if (document.hidden || !before) return;
    if (view.round !== before.round) playSound("deal");
    const move = events.find((event) => event.type === "moved");
    if (!move) return;
    // Your own stick sounded as you played it.
    if (move.auto || move.member !== you) playSound("place");
    if (events.some(({ type }) => type === "put-down")) playSound("match");
    else if (move.member === you) playSound("miss");
  }, [frame, you]);
}
