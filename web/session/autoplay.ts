import type { Signal } from "@preact/signals";
import { itemAt } from "../../src/games/item-at.ts";
import { useTimer } from "../ui/hooks.ts";
import type { LocalGame, Position } from "./frames.ts";

/**
 * Moves `position` on through a game's steps, at a room's pace, until it reaches the last. This plays a replay, and
 * turns a miss back in a puzzle.
 */
export function useAutoplay(game: LocalGame, position: Signal<Position>, isOn = true, longestWait = Infinity): void {
  const { step } = position.value;
  const pending = game.rules.pending(itemAt(game.steps, step).state);
  const wait = pending.kind === "interval" ? Math.min(pending.duration, longestWait) : game.rules.botPause.least;
  const advance = () => (position.value = { step: step + 1, arrival: "played" });
  useTimer(isOn && step < game.steps.length - 1 && wait, advance, [isOn, position.value]);
}
