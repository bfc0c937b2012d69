import { useEffect, useState } from "preact/hooks";
import { BOARD_SHOWN_UNHEARD } from "../../../../src/protocol/limits.ts";
import { listen } from "../../../device/listen.ts";
import type { Session } from "../../../session/session.ts";

/**
 * Whether the room has answered this tab lately, which it is asked to for as long as the board `isRunning`. A network
 * can go silent with no event, and the board has to be hidden by the time from which the room will stop its clock.
 */
export function useInTouch(session: Session, isRunning: boolean): boolean {
  const [isInTouch, setIsInTouch] = useState(true);
  const online = session.online.value;
  useEffect(() => {
    if (!isRunning || !online) return;
    let timers: number[] = [];
    const ask = () => document.hidden || session.send({ type: "heartbeat", steady: true });
    const reset = () => {
      timers.forEach(clearTimeout);
      setIsInTouch(true);
    };
    const hear = () => {
      reset();
      timers = [
        window.setTimeout(ask, BOARD_SHOWN_UNHEARD / 2),
        window.setTimeout(setIsInTouch, BOARD_SHOWN_UNHEARD, false),
      ];
    };
    hear();
    const stops = [
      session.subscribe(({ type }) => (type === "done" || type === "refused") && hear()),
      listen({ visibilitychange: ask }),
      reset,
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isRunning, online]);
  return online && isInTouch;
}
