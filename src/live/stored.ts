// All that outlives a live room's memory, and a deploy. The room's own row has the version of all its rows. To change the
// shape of any, raise that version and add a step to upgrades.ts: test/edge/samples holds what each release wrote.
import { isArtworkRow } from "../room/artwork.ts";
import { differsOnlyInRows, type Room, type World } from "../room/room.ts";
import { Rows } from "../room/rows.ts";
import type { Store } from "./ports.ts";
import { upgrade } from "./upgrades.ts";

const ROOM_KEY = "room";
const VERSION = 3;

/** Loads and saves one room. Each further row is read when it is first wanted, and then kept in memory, unless it is artwork. */
export class RoomStore {
  readonly #store: Store;
  readonly #read = new Map<string, unknown>();
  readonly #rows = new Rows((key) => {
    if (isArtworkRow(key)) return this.#store.get(key);
    if (!this.#read.has(key)) this.#read.set(key, this.#store.get(key));
    return this.#read.get(key);
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** A room of an earlier version is saved again at once, so that it is upgraded only once. */
  load(world: World): Room | null {
    const stored = this.#store.get(ROOM_KEY) as { version: number; room: Omit<Room, "rows"> } | undefined;
    if (!stored) return null;
    // This happens after a rollback. Refusing leaves the room whole for the release that can read it.
    if (stored.version > VERSION) throw new Error(`This room was saved by a later release (${stored.version})`);
    if (stored.version === VERSION) return { ...stored.room, rows: this.#rows };
    return this.save(upgrade(stored, this.#rows, world));
  }

  /** Writes what differs from the room `before`, and returns the room with nothing left unsaved. */
  save(room: Room, before?: Room): Room {
    const { rows, ...own } = room;
    for (const [key, row] of rows.unsaved) {
      if (row === undefined) this.#store.delete(key);
      else this.#store.put(key, row);
      if (!isArtworkRow(key)) this.#read.set(key, row);
    }
    if (!before || !differsOnlyInRows(before, room)) this.#store.put(ROOM_KEY, { version: VERSION, room: own });
    return { ...own, rows: this.#rows };
  }
}
