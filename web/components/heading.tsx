import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A screen's heading. It takes the focus that the screen before left behind, so that a screen reader says it. */
export function Heading({ look, children }: { look?: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 class={look} tabIndex={-1} ref={heading}>
      {children}
    </h1>
  );
}
