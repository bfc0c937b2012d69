import { useEffect, useRef } from "preact/hooks";
import { listen } from "./listen.ts";

/**
 * Keeps the screen on, where the browser can, while there is some `activity`. A phone that has been left on the table
 * may sleep once `minutes` pass with no change in that, and no tap or key.
 */
export function useScreenAwake(activity: unknown, minutes = 10): void {
  const renew = useRef<(() => void) | undefined>(undefined);
  useEffect(() => {
    if (!activity) return;
    const awake = keepAwake(minutes * 60_000);
    renew.current = awake.renew;
    return awake.stop;
  }, [!activity]);
  useEffect(() => {
    if (activity) renew.current?.();
  }, [activity]);
}

function keepAwake(duration: number) {
  let lock: WakeLockSentinel | undefined;
  let wanted = false;
  let timer: number | undefined;
  const isHeld = () => lock && !lock.released;

  async function renew(): Promise<void> {
    wanted = true;
    clearTimeout(timer);
    timer = window.setTimeout(release, duration);
    if (document.hidden || isHeld()) return;
    try {
      const granted = await navigator.wakeLock.request("screen");
      // The lock may be granted after another request's, or after the screen was left.
      if (wanted && !isHeld()) lock = granted;
      else await granted.release();
    } catch {
      // The browser has no wake lock or refused it, so the screen may dim.
    }
  }

  function release(): void {
    wanted = false;
    clearTimeout(timer);
    lock?.release();
  }

  // The browser releases the lock whenever the page is hidden, and an iPhone grants one only just after a tap.
  const stopListening = listen({ visibilitychange: renew, click: renew, keydown: renew });
  return {
    renew,
    stop() {
      stopListening();
      release();
    },
  };
}
