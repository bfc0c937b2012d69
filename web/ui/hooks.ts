import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listen } from "../device/listen.ts";

export interface BoxSize<Box> {
  ref: RefObject<Box | null>;
  width: number;
  height: number;
}

/** The size in pixels of the element that gets `ref`. It is 0 by 0 in the first render, which is never painted. */
export function useBoxSize<Box extends HTMLElement = HTMLDivElement>(): BoxSize<Box> {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** Returns `read()`, and renders the component again when that changes. It is checked five times a second. */
export function useTicking(read: () => number): number {
  const value = read();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => read() !== value && redraw((count) => count + 1), 200);
    return () => clearInterval(timer);
  });
  return value;
}

/**
 * Does `act` once, `wait` milliseconds after `inputs` last changed. A plain effect is cleaned up only after the next
 * paint, and its timer could meanwhile undo a newer state.
 */
export function useTimer(wait: number | false, act: () => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    if (wait === false) return;
    const timer = setTimeout(act, wait);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Listens for every key press, wherever the focus is. */
export function useWindowKeys(onKey: (event: KeyboardEvent) => void): void {
  // The listener is added once: one that a render swapped in the middle of a key press would miss that key.
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => latest.current(event);
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

/** The setting is read at each call, since it can change while a game is open. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Whether a breakpoint applies: `--big` on a laptop or a TV, and `--roomy` on a tablet too. */
export function useIsBigScreen(from: "big" | "roomy" = "big"): boolean {
  const read = () => getComputedStyle(document.documentElement).getPropertyValue(`--is-${from}`) !== "";
  const [isBig, setIsBig] = useState(read);
  useLayoutEffect(() => listen({ resize: () => setIsBig(read()) }), []);
  return isBig;
}
