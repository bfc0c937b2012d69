// The game is about comparing shapes, so a stick takes the same share of every card and picture that is on show.

import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** 49 of the 55 figures fit in a square of three sticks, so most hands have this scale and keep it. */
const LEAST_SPAN = 3;

/** A page with no script cannot measure what it shows, and says here how long its longest figure is. */
export const LeastSpan = createContext(LEAST_SPAN);

/** How many sticks each drawing on the page measures along its longer side. */
const spans = signal<{ span: number }[]>([]);
const longest = computed(() => Math.max(LEAST_SPAN, ...spans.value.map(({ span }) => span)));

/** Gives the span that every drawing leaves room for: that of the longest on the page, which may be this one. */
export function useSharedSpan(span: number): number {
  useLayoutEffect(() => {
    const own = { span };
    spans.value = [...spans.peek(), own];
    return () => {
      spans.value = spans.peek().filter((other) => other !== own);
    };
  }, [span]);
  return Math.max(span, longest.value, useContext(LeastSpan));
}
