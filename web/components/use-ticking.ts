import { useEffect, useState } from "preact/hooks";

/** What `read` gives now. The component is drawn again whenever that changes, which is looked at five times a second. */
export function useTicking(read: () => number): number {
  const value = read();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => read() !== value && redraw((count) => count + 1), 200);
    return () => clearInterval(timer);
  });
  return value;
}
