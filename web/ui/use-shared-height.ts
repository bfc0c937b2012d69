import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBoxSize } from "./hooks.ts";

/**
 * Keeps a custom property of the whole page at the height of the element that gets this ref. While there is one, such as
 * `--toast-height`, the page also has the attribute `data-toast-height`.
 */
export function useSharedHeight(property: string): RefObject<HTMLDivElement | null> {
  const { ref, height } = useBoxSize();
  useLayoutEffect(() => {
    if (!height) return;
    const [page, attribute] = [document.documentElement, `data${property.slice(1)}`];
    page.style.setProperty(property, `${height}px`);
    page.setAttribute(attribute, "");
    return () => {
      page.style.removeProperty(property);
      page.removeAttribute(attribute);
    };
  }, [height]);
  return ref;
}
