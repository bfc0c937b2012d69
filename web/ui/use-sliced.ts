import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** In milliseconds: how long the work may hold the page at a time. */
const SLICE = 4;

/**
 * The result of long work, once there is one. The work yields often, and the page draws and takes taps between its
 * slices. A first slice `now` spares short work a wait, and one `later` adds nothing to the drawing of a large screen.
 */
export function useSliced<Result>(
  begin: () => Generator<void, Result>,
  inputs: unknown[],
  first: "now" | "later" = "now",
): Result | undefined {
  const job = useMemo(() => {
    const work = begin();
    return { work, latest: first === "now" ? slice(work) : undefined };
  }, inputs);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    let timer = 0;
    function goOn(): void {
      job.latest = slice(job.work);
      if (job.latest.done) redraw({});
      else timer = window.setTimeout(goOn);
    }
    if (!job.latest?.done) timer = window.setTimeout(goOn);
    return () => clearTimeout(timer);
  }, [job]);
  return job.latest?.done ? job.latest.value : undefined;
}

function slice<Result>(work: Generator<void, Result>): IteratorResult<void, Result> {
  const end = performance.now() + SLICE;
  let step = work.next();
  while (!step.done && performance.now() < end) step = work.next();
  return step;
}
