import { useMemo, useState } from "preact/hooks";
import { writesByOtherTabs } from "../../device/storage.ts";

/**
 * What `read` finds in storage, kept up with other tabs. `update` runs a write only if the storage still holds what is on
 * screen, and returns whether it did: an action chosen on a board that another tab has since changed is dropped.
 */
export function useStored<Value>(read: () => Value): [stored: Value, update: (write: () => void) => boolean] {
  const [ownWrite, noteWrite] = useState({});
  const text = useMemo(() => JSON.stringify(read()), [ownWrite, writesByOtherTabs.value]);
  function update(write: () => void): boolean {
    const isCurrent = JSON.stringify(read()) === text;
    if (isCurrent) write();
    noteWrite({});
    return isCurrent;
  }
  return [useMemo(read, [text]), update];
}
