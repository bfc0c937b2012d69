import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../games/game-ui.ts";

const LAST_LOOK = 2200;

/** Whether the game has only just ended on this screen, so that its last move is still being shown. */
export function useLastLook(frame: Frame | null): boolean {
  const running = frame !== null && !frame.view.result;
  const [wasRunning, setWasRunning] = useState(running);
  if (running && !wasRunning) setWasRunning(true);
  useEffect(() => {
    if (running) return;
    const timer = setTimeout(() => setWasRunning(false), LAST_LOOK);
    return () => clearTimeout(timer);
  }, [running]);
  return wasRunning && !running;
}
