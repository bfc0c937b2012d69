import { listen } from "../device/listen.ts";
import { hasSaidYes } from "../device/spare-status.ts";
import { keptChanges } from "../device/storage.ts";

let isWatching = false;

/**
 * From now on, keeps the spare copy level with the device, which also restores it. An invite does not call this until
 * its guest is seated, and a browser that has no copy fetches nothing.
 */
export function watchSpareCopy(): void {
  if (isWatching) return;
  isWatching = true;
  keptChanges.subscribe(update);
  listen({ online: update, visibilitychange: update });
}

function update(): void {
  if (!hasSaidYes()) return;
  import("./spare-copy.ts").then(
    ({ updateSpareCopy }) => updateSpareCopy(),
    // The next page load tries again.
    () => {},
  );
}
