import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../games/game-ui.ts";

const LAST_LOOK = 2200;

/** Whether the game has only just ended before our eyes, so that its last move is still being shown. */
export function useLastLook(frame: Frame | null): boolean {
  const endedAt = frame?.before && !frame.before.result ? frame.view.result?.endedAt : undefined;
  const [lookedAt, setLookedAt] = useState<number>();
  useEffect(() => {
    if (!endedAt) return;
    const timer = setTimeout(() => setLookedAt(endedAt), LAST_LOOK);
    return () => clearTimeout(timer);
  }, [endedAt]);
  return endedAt !== undefined && endedAt !== lookedAt;
}
