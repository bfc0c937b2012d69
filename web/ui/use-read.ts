import { useLayoutEffect, useState } from "preact/hooks";

/** The latest answer of `read`, which is asked again whenever `inputs` change. It is `undefined` until the first. */
export function useRead<Value>(read: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let isLatest = true;
    read().then((answer) => isLatest && setValue(answer));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return value;
}
