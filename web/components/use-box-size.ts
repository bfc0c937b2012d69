import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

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
