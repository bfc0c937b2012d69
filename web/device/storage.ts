/** To change a stored value's shape, raise this, and have `read` upgrade the older ones. A later one reads as missing. */
const VERSION = 1;

export interface Store {
  /** `undefined` if there is none. Anything may have been written there, so the caller checks what it gets. */
  read(key: string): unknown;
  write(key: string, value: unknown): void;
}

/** Shared by every tab, and kept between visits. */
export const deviceStore = storeIn(() => localStorage);

/** Survives a reload, and is copied to a duplicated tab. */
export const tabStore = storeIn(() => sessionStorage);

/** Where storage is blocked even naming it throws, so it is passed as a function. */
function storeIn(storage: () => Storage): Store {
  const unsaved = new Map<string, unknown>();
  return {
    read(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        const stored = JSON.parse(storage().getItem(`matchbox:${key}`) ?? "{}");
        return stored.version === VERSION ? stored.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        storage().setItem(`matchbox:${key}`, JSON.stringify({ version: VERSION, value }));
        unsaved.delete(key);
      } catch {
        // Blocked or full: the value lasts for as long as the page does.
        unsaved.set(key, value);
      }
    },
  };
}
