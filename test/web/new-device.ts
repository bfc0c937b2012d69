import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { stubLocalStorage } from "./local-storage.ts";

/** Puts the running test on a device with these items in its localStorage and no database. The result goes back to it. */
export function newDevice(items = {}) {
  stubLocalStorage(items);
  const [storage, database] = [localStorage, new IDBFactory()];
  const use = () => void vi.stubGlobal("localStorage", storage).stubGlobal("indexedDB", database);
  use();
  return use;
}

/** Until the result is called, a transaction is aborted at its `nth` row, as on a full disk or in a tab that is closed. */
export function abortWrites(nth = 1) {
  const { put } = IDBObjectStore.prototype;
  const rows = new WeakMap();
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (row) {
    const request = put.call(this, row);
    rows.set(this.transaction, (rows.get(this.transaction) ?? 0) + 1);
    if (rows.get(this.transaction) === nth) request.addEventListener("success", () => this.transaction.abort());
    return request;
  });
  return () => spy.mockRestore();
}
