// A page cannot refuse the back button. So while Back has something to close, a second history entry, the guard, stands
// in front of the page's own. Going back from it stays on the page, which then steps forward on to the guard again.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { succeeds } from "../device/succeeds.ts";

export interface PageProps {
  /** What the pattern's first group matched, in lower case. */
  param: string;
}

export const path = signal(location.pathname);

/** iOS skips an entry that was pushed over 10 s after a tap, and the one before it. So a late guard awaits a tap. */
const TAP_LASTS = 8000;

/** What Back would do, the topmost last. */
const stops: { current: (() => void) | null }[] = [];
let tappedAt = -Infinity;
let guardedUrl: string | undefined;
let returning = false;

function noteEntry(): void {
  guardedUrl = history.state?.guard && location.href;
  path.value = location.pathname;
}

function guard(): void {
  if (guardedUrl || returning || !stops.length || performance.now() - tappedAt > TAP_LASTS) return;
  succeeds(() => history.pushState({ ...history.state, guard: true }, ""));
  noteEntry();
}

function noteTap(): void {
  tappedAt = performance.now();
  guard();
}

noteEntry();
for (const tap of ["pointerup", "click", "keydown"]) addEventListener(tap, noteTap, true);

addEventListener("popstate", () => {
  const wentBack = guardedUrl === location.href && !history.state?.guard;
  noteEntry();
  if (returning && guardedUrl) stops[stops.length - 1]?.current?.();
  returning = wentBack && stops.length > 0;
  // With nothing to close, the guard was left over, and the press is passed on.
  if (wentBack) history.go(returning ? 1 : -1);
});

/** While there is an `action`, Back does that and nothing else. The latest comes first, unless it lies `beneath`. */
export function useBack(action: (() => void) | null, beneath = false): void {
  const stop = useRef(action);
  stop.current = action;
  useLayoutEffect(() => {
    if (!action) return;
    stops[beneath ? "unshift" : "push"](stop);
    guard();
    return () => void stops.splice(stops.indexOf(stop), 1);
  }, [!action]);
}

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (!succeeds(() => history[guardedUrl ? "replaceState" : how](null, "", to))) location.assign(to);
  noteEntry();
  scrollTo(0, 0);
}
