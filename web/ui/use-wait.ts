import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Wait = <Answer>(ask: () => Promise<Answer>, use?: (answer: Answer) => void) => void;

/**
 * Runs one request at a time, and says whether one is running. An answer that comes after the component has gone is
 * dropped.
 */
export function useWait(): [waiting: boolean, wait: Wait] {
  const [waiting, setWaiting] = useState(false);
  const state = useRef<"idle" | "waiting" | "gone">("idle");
  useLayoutEffect(
    () => () => {
      state.current = "gone";
    },
    [],
  );

  const wait: Wait = (ask, use) => {
    if (state.current !== "idle") return;
    state.current = "waiting";
    setWaiting(true);
    ask().then((answer) => {
      if (state.current === "gone") return;
      state.current = "idle";
      setWaiting(false);
      use?.(answer);
    });
  };
  return [waiting, wait];
}
