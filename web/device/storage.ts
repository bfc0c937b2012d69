import { signal } from "@preact/signals";
import { listen } from "./listen.ts";

/** The version of the envelope around each value. A value that changes its shape has its own version, or a new key. */
const VERSION = 1;

export interface Store {
  /** `undefined` if there is no value. Anything may have been written there, so the caller checks what it gets. */
  read(key: string): unknown;
  /** Returns whether the value was saved. Where storage is blocked or full, it is held in memory until the page closes. */
  write(key: string, value: unknown): boolean;
  /** Whether the last write to this key was saved. A component that asks is rendered again when the answer changes. */
  isSaved(key: string): boolean;
}

/** Shared by every tab, and kept between visits. */
export const deviceStore = storeIn(() => localStorage);

/** Survives a reload, and is copied to a duplicated tab. */
export const tabStore = storeIn(() => sessionStorage);

const countWrite = () => writesByOtherTabs.value++;
let stopListening: () => void;

/**
 * Goes up when another tab writes to `deviceStore`, or may have while this page was put away by Back or Forward. The
 * browser reports a write a moment late, so code that must not overwrite it also reads the store just before its own.
 */
export const writesByOtherTabs = signal(0, {
  watched() {
    stopListening = listen({ storage: countWrite, pageshow: countWrite });
  },
  unwatched: () => stopListening(),
});

/** Goes up when this tab changes something that a spare copy holds. */
export const keptChanges = signal(0);

export function noteKeptChange(): void {
  keptChanges.value = keptChanges.peek() + 1;
}

/** The storage is passed as a function, because where it is blocked even naming it throws. */
function storeIn(storage: () => Storage): Store {
  /** Each failed write, with the text that it failed to replace. It is forgotten once another tab replaces that text. */
  const unsaved = signal<Record<string, { value: unknown; over: string | null }>>({});

  function textOf(key: string): string | null {
    try {
      return storage().getItem(`matchbox:${key}`);
    } catch {
      return null;
    }
  }

  return {
    read(key) {
      const text = textOf(key);
      const failed = unsaved.peek()[key];
      if (failed?.over === text) return failed.value;
      try {
        const stored = JSON.parse(text ?? "{}");
        return stored.version === VERSION ? stored.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      const { [key]: failed, ...others } = unsaved.peek();
      try {
        storage().setItem(`matchbox:${key}`, JSON.stringify({ version: VERSION, value }));
      } catch {
        unsaved.value = { ...others, [key]: { value, over: textOf(key) } };
        return false;
      }
      if (failed) unsaved.value = others;
      return true;
    },
    isSaved: (key) => !(key in unsaved.value),
  };
}
