import { useEffect, useState } from "preact/hooks";
import * as words from "#words/ui";
import { showToast } from "./toast.tsx";

export type Loader<Value> = () => Promise<{ default: Value }>;

const FRESH_FOR = 10_000;
const RETRY_AFTER = 2000;

const loaded = new Map<Loader<unknown>, unknown>();

/** The default export of a lazy chunk, once it is here. `load` must be the same function from render to render. */
export function useLoaded<Value>(load: Loader<Value>): Value | undefined {
  const [failure, setFailure] = useState<unknown>(null);
  const [, setArrived] = useState({});
  useEffect(() => {
    if (loaded.has(load)) return;
    load().then(
      (chunk) => {
        loaded.set(load, chunk.default);
        setArrived({});
      },
      (error) => (wasJustReloaded() ? setFailure(error) : reloadWhenOnline()),
    );
  }, [load]);
  if (failure) throw failure;
  return loaded.get(load) as Value | undefined;
}

/** Then another reload would not help either. */
function wasJustReloaded(): boolean {
  return performance.navigation.type === performance.navigation.TYPE_RELOAD && performance.now() < FRESH_FOR;
}

/** A deploy takes the old chunks away. A reload brings the new ones, and puts a player back in their seat. */
async function reloadWhenOnline(): Promise<void> {
  const health = await fetch("/api/health").catch(() => null);
  if (health?.ok) return location.reload();
  showToast(words.waitingForConnection);
  setTimeout(reloadWhenOnline, RETRY_AFTER);
}
