// The artwork rows of the room that runs on this device. They would fill `localStorage`, so they lie in the database.
// A room reads and writes at once, and the database does not, so it is behind a copy in memory.
import * as v from "valibot";
import type { Store } from "../../src/live/ports.ts";
import { table } from "../device/database.ts";

const saved = table<unknown>("room-artwork", { schema: v.unknown(), staysHere: true });
const rows = new Map<string, unknown>();
/** A row that is to be deleted is `undefined`. */
let unsaved = new Map<string, unknown>();
let saving: Promise<unknown> = Promise.resolve();

export const artworkRows: Store = {
  get: (key) => rows.get(key),
  put(key, row) {
    rows.set(key, row);
    saveSoon(key, row);
  },
  delete(key) {
    rows.delete(key);
    saveSoon(key, undefined);
  },
  clear() {
    rows.clear();
    unsaved = new Map();
    saving = saving.then(() => saved.update(() => ({})));
  },
};

/** Brings in what was saved before this page was opened, or by another tab. */
export async function loadArtworkRows(): Promise<void> {
  await saving;
  for (const [key, row] of Object.entries(await saved.read())) rows.set(key, row);
}

/** Resolves once all that has been written is in the database, or has been refused by it. */
export const artworkRowsSaved = (): Promise<unknown> => saving;

/** All the rows of one event go in one transaction. */
function saveSoon(key: string, row: unknown): void {
  const changes = unsaved.set(key, row);
  if (changes.size > 1) return;
  saving = saving.then(() => {
    if (unsaved === changes) unsaved = new Map();
    return saved.update((before) => {
      const after = Object.entries({ ...before, ...Object.fromEntries(changes) });
      return Object.fromEntries(after.filter(([, kept]) => kept !== undefined));
    });
  });
}
