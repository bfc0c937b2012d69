import type { Store } from "../live/ports.ts";

/** A live room's rows, in a Durable Object's synchronous key-value storage. */
export function storeIn(storage: DurableObjectStorage): Store {
  const { kv } = storage;
  moveRoomOutOfTable(storage);
  return {
    get: (key) => kv.get(key),
    put: (key, row) => kv.put(key, row),
    delete: (key) => void kv.delete(key),
    clear: () => void storage.deleteAll(),
  };
}

/** Version 2 kept the room's own row in an SQL table, and left a marker under its key. */
function moveRoomOutOfTable({ kv, sql }: DurableObjectStorage): void {
  if (!kv.get<{ inTable?: true }>("room")?.inTable) return;
  kv.put("room", JSON.parse(sql.exec<{ json: string }>("SELECT json FROM room").one().json));
  sql.exec("DROP TABLE room");
}
