// A page cannot refuse the back button. So while Back has something to close, a second history entry, the guard, stands
// in front of the page's own. Going back from it stays on the page, which then steps forward on to the guard again.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { succeeds } from "../device/succeeds.ts";

export interface PageProps {
  /** What the first group of the route's pattern matched, in lower case. */
  param: string;
}

export const path = signal(location.pathname);

/**
 * iOS skips a history entry that was pushed over 10 s after a tap, and the one before it. After this many milliseconds,
 * the guard therefore waits for the next tap.
 */
const TAP_LASTS = 8000;

/** The actions that Back can take, the topmost last. */
const backActions: { current: (() => void) | null }[] = [];
let tappedAt = -Infinity;
let guardedUrl: string | undefined;
let returning = false;

function noteEntry(): void {
  guardedUrl = history.state?.guard && location.href;
  path.value = location.pathname;
}

function guard(): void {
  if (guardedUrl || returning || !backActions.length || performance.now() - tappedAt > TAP_LASTS) return;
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
  if (returning && guardedUrl) backActions[backActions.length - 1]?.current?.();
  returning = wentBack && backActions.length > 0;
  // If there is nothing to close, the guard was left over, so Back goes one entry further.
  if (wentBack) history.go(returning ? 1 : -1);
});

/**
 * While there is an `action`, Back runs it and does not leave the page. The latest action wins, unless it is put
 * `beneath` the others.
 */
export function useBack(action: (() => void) | null, beneath = false): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (!action) return;
    backActions[beneath ? "unshift" : "push"](latest);
    guard();
    return () => void backActions.splice(backActions.indexOf(latest), 1);
  }, [!action]);
}

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (!succeeds(() => history[guardedUrl ? "replaceState" : how](null, "", to))) location.assign(to);
  noteEntry();
  scrollTo(0, 0);
}
