/** A value whose shape changes takes a new key, or a tab of an older release that is still open would write over it. */
const VERSION = 1;

export interface Store {
  /** `undefined` if there is none. Anything may have been written there, so the caller checks what it gets. */
  read(key: string): unknown;
  /** Whether it was kept. Where storage is blocked or full, the value lasts only for as long as the page does. */
  write(key: string, value: unknown): boolean;
}

/** Shared by every tab, and kept between visits. */
export const deviceStore = storeIn(() => localStorage);

/** Survives a reload, and is copied to a duplicated tab. */
export const tabStore = storeIn(() => sessionStorage);

/** Where storage is blocked even naming it throws, so it is passed as a function. */
function storeIn(storage: () => Storage): Store {
  /** Each stands in for the text that it failed to replace, until another tab does replace that. */
  const unsaved = new Map<string, [value: unknown, over: string | null]>();
  const textOf = (key: string) => {
    try {
      return storage().getItem(`matchbox:${key}`);
    } catch {
      return null;
    }
  };
  return {
    read(key) {
      const text = textOf(key);
      const [value, over] = unsaved.get(key) ?? [];
      if (over === text) return value;
      try {
        const stored = JSON.parse(text ?? "{}");
        return stored.version === VERSION ? stored.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        storage().setItem(`matchbox:${key}`, JSON.stringify({ version: VERSION, value }));
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, [value, textOf(key)]);
        return false;
      }
    },
  };
}
