import { listen } from "./listen.ts";

/** Keeps the screen on, where the browser can, until the function that it returns is called. */
export function keepScreenAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;
  const isHeld = () => lock && !lock.released;

  async function request(): Promise<void> {
    if (document.hidden || isHeld()) return;
    try {
      const granted = await navigator.wakeLock.request("screen");
      // The lock may be granted after another request's, or after the room was left.
      if (wanted && !isHeld()) lock = granted;
      else await granted.release();
    } catch {
      // The browser has no wake lock or refused it, so the screen may dim.
    }
  }

  request();
  // The browser releases the lock whenever the page is hidden, and an iPhone grants one only just after a tap.
  const stopListening = listen({ visibilitychange: request, click: request });
  return () => {
    wanted = false;
    stopListening();
    lock?.release();
  };
}
