import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBoxSize } from "./hooks.ts";

/** Keeps a custom property of the whole page at the height of the element that gets this ref. */
export function useSharedHeight(property: string): RefObject<HTMLDivElement | null> {
  const { ref, height } = useBoxSize();
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    if (height) style.setProperty(property, `${height}px`);
    return () => void style.removeProperty(property);
  }, [height]);
  return ref;
}
