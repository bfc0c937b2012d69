import type { Store } from "../live/ports.ts";

/** A live room's rows, in a Durable Object's synchronous key-value storage. */
export function storeIn(storage: DurableObjectStorage): Store {
  const { kv } = storage;
  return {
    get(key) {
      const row = kv.get<{ inTable?: true }>(key);
      return row?.inTable ? movedOutOfTable(storage, key) : row;
    },
    put: (key, row) => kv.put(key, row),
    delete: (key) => void kv.delete(key),
    clear: () => void storage.deleteAll(),
  };
}

/** Version 2 kept the room's own row in an SQL table, and left a marker under its key. */
function movedOutOfTable({ kv, sql }: DurableObjectStorage, key: string): unknown {
  const row: unknown = JSON.parse(sql.exec<{ json: string }>("SELECT json FROM room").one().json);
  kv.put(key, row);
  sql.exec("DROP TABLE room");
  return row;
}
