import { useRef } from "preact/hooks";
import type { Event, Matchstix } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";

/** The newest frame with such an event, for as long as the frames since have followed on from it in one round. */
export function useLatest(frame: Frame<Matchstix>, types: Event["type"][]): Frame<Matchstix> | null {
  const latest = useRef<Frame<Matchstix> | null>(null);
  if (frame.events.some(({ type }) => types.includes(type))) latest.current = frame;
  else if (!frame.before || frame.view.round !== latest.current?.view.round) latest.current = null;
  return latest.current;
}
