// A live room's store in a Durable Object. Every row is in `storage.kv`, but for the one that each move writes. That
// is quicker as JSON in a table of its own, where a row can fill a database page before it spills over to the next.
import type { Store } from "../live/ports.ts";
import { ROOM_KEY } from "../live/stored.ts";

/** It takes the room's place in `storage.kv`, for the release that knows only version 1 to refuse after a rollback. */
const IN_TABLE = { version: 2, inTable: true };

export function storeIn(storage: DurableObjectStorage): Store {
  const { kv, sql } = storage;
  let hasTable = false;
  return {
    get(key) {
      const row = kv.get<Partial<typeof IN_TABLE>>(key);
      if (!row?.inTable) return row;
      hasTable = true;
      return JSON.parse(sql.exec<{ json: string }>("SELECT json FROM room").one().json);
    },
    put(key, row) {
      if (key !== ROOM_KEY) return kv.put(key, row);
      const json = JSON.stringify(row);
      if (hasTable) return void sql.exec("UPDATE room SET json = ?", json);
      sql.exec("CREATE TABLE IF NOT EXISTS room (json TEXT); REPLACE INTO room (rowid, json) VALUES (1, ?)", json);
      kv.put(key, IN_TABLE);
      hasTable = true;
    },
    delete: (key) => void kv.delete(key),
    clear() {
      void storage.deleteAll();
      hasTable = false;
    },
  };
}
