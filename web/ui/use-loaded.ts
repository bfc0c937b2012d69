import { useEffect, useState } from "preact/hooks";
import * as words from "#words/ui";
import { tabStore } from "../device/storage.ts";
import { useBack } from "./navigation.ts";
import { runningGame } from "./running-game.ts";
import { showToast } from "./toast.tsx";

export type Loader<Value> = () => Promise<{ default: Value }>;

const FRESH_FOR = 10_000;
const RETRY_AFTER = 2000;

const loaded = new Map<unknown, unknown>();
/**
 * Each chunk is requested once: a browser remembers that an import failed, and a second try would come without its
 * styles.
 */
const requests = new Map<Loader<unknown>, Promise<unknown>>();

/**
 * The default export of a lazy chunk, once it has loaded. `load` must be the same function from render to render, or
 * missing while the chunk is not wanted. A deploy deletes the old chunks, so a failure reloads the page, though never
 * during a game.
 */
export function useLoaded<Value>(load: Loader<Value> | false | undefined): Value | undefined {
  const [outcome, setOutcome] = useState<{ failure?: Error }>({});
  const value = load ? ifLoaded(load) : undefined;
  useEffect(() => {
    if (!load) return;
    let wanted = true;

    async function recover(failure: Error): Promise<void> {
      if (!wanted) return;
      if (runningGame.value) return showToast(words.reloadToGetIt);
      if (reloadDidNotHelp(`${load}`)) return setOutcome({ failure });
      const health = await fetch("/api/health").catch(() => null);
      if (!wanted) return;
      if (health?.ok && !runningGame.value) {
        tabStore.write("reloaded-for", `${load}`);
        return location.reload();
      }
      showToast(words.waitingForConnection);
      setTimeout(recover, RETRY_AFTER, failure);
    }

    const request = requests.get(load) ?? load().then((chunk) => loaded.set(load, chunk.default));
    requests.set(load, request);
    if (!value) request.then(() => setOutcome({}), recover);
    return () => {
      wanted = false;
    };
  }, [load]);
  if (outcome.failure) throw outcome.failure;
  return value;
}

/** What `useLoaded` has fetched already, for code that is no component. */
export function ifLoaded<Value>(load: Loader<Value>): Value | undefined {
  return loaded.get(load) as Value | undefined;
}

/** `useLoaded` for a dialog that has been asked for. While it loads, Back already closes it, and nothing beneath it. */
export function useLoadedDialog<Value>(load: Loader<Value> | false, onClose: () => void): Value | undefined {
  const value = useLoaded(load);
  useBack(load && !value ? onClose : null);
  return value;
}

/**
 * Whether the page has already reloaded for this chunk. A loader's source names the chunk with its hash. Where storage
 * is blocked, any recent reload counts.
 */
function reloadDidNotHelp(loader: string): boolean {
  const { type, TYPE_RELOAD } = performance.navigation;
  return type === TYPE_RELOAD && (performance.now() < FRESH_FOR || tabStore.read("reloaded-for") === loader);
}
