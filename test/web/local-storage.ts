import { onTestFinished, vi } from "vitest";

/** Node has no localStorage. As in a browser, the items are its own properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
}

/** Gives the running test a localStorage that holds only these items. */
export function stubLocalStorage(items = {}) {
  vi.stubGlobal("localStorage", Object.assign(new Storage(), items));
  onTestFinished(() => vi.unstubAllGlobals());
}
