/** Keeps the screen on, where the browser can, until the function that it returns is called. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser lets go of the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
