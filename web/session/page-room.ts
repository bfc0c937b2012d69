// Runs a live room in the page, by giving it the ports that the Durable Object gives it on the server.
import { cryptoRandom } from "../../src/live/crypto-random.ts";
import { LiveRoom } from "../../src/live/live-room.ts";
import type { Ports, Socket, Store } from "../../src/live/ports.ts";
import type { Request } from "../../src/live/requests.ts";
import { RoomStore } from "../../src/live/stored.ts";
import type { NewRoom } from "../../src/protocol/client-messages.ts";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import type { RequestAnswer } from "../../src/protocol/requests.ts";
import { isArtworkRow } from "../../src/room/artwork.ts";
import type { Room } from "../../src/room/room.ts";
import { artworkRows, artworkRowsSaved, loadArtworkRows } from "./device-artwork.ts";
import type { TransportListener } from "./transport.ts";

export type Rows = Record<string, unknown>;

export interface PageRoomOptions {
  now(): number;
  /** Called with each change, before any message about it is delivered. */
  save(rows: Rows, room: Room): void;
  log(error: unknown): void;
}

export function runInPage(stored: Rows, { now, save, log }: PageRoomOptions) {
  let rows = stored;
  let alarm: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const sockets = new Set<Socket>();
  /** Calls to listeners that are waiting for the next microtask, in order. */
  const outbox: (() => void)[] = [];

  const store: Store = {
    get: (key) => (isArtworkRow(key) ? artworkRows.get(key) : rows[key]),
    put(key, row) {
      if (isArtworkRow(key)) artworkRows.put(key, row);
      else rows = { ...rows, [key]: row };
    },
    delete(key) {
      if (isArtworkRow(key)) return artworkRows.delete(key);
      const { [key]: deleted, ...kept } = rows;
      rows = kept;
    },
    clear() {
      rows = {};
      artworkRows.clear();
    },
  };

  const ports: Ports = {
    store,
    alarm: {
      set(at) {
        clearTimeout(alarm);
        alarm = setTimeout(() => wake((live) => live.ring()), at - now());
      },
    },
    // A socket within one page cannot die unnoticed.
    sockets: { surviving: () => [...sockets], pingedAt: now },
    world: () => ({ now: now(), random: cryptoRandom }),
    log,
  };

  const load = () => new RoomStore(store).load(ports.world());

  /**
   * Loads the room afresh for each event, as after hibernation. It is marked as active first, so that it never expires.
   */
  function wake(happen: (live: LiveRoom) => void): void {
    if (stopped) return;
    const asleep = load();
    if (asleep) new RoomStore(store).save({ ...asleep, lastActivity: now() });
    const before = rows;
    happen(new LiveRoom(ports));
    const room = rows !== before && load();
    if (room) save(rows, room);
  }

  function post(tell: () => void): void {
    if (outbox.push(tell) === 1) queueMicrotask(deliver);
  }

  function deliver(): void {
    try {
      // The loop also reaches what is added during it, so a listener's reply is answered in this same microtask.
      for (const tell of outbox) if (!stopped) tell();
    } finally {
      outbox.length = 0;
    }
  }

  return {
    /** The device has one room, so whatever the last one left is deleted. */
    create(code: string, newRoom: NewRoom): void {
      store.clear();
      wake((live) => live.create(code, newRoom));
    },

    async request(request: Request): Promise<RequestAnswer | null> {
      let answer: RequestAnswer | null = null;
      await loadArtworkRows();
      wake((live) => (answer = live.request(request)));
      await artworkRowsSaved();
      return answer;
    },

    connect({ opened, heard, ended }: Omit<TransportListener, "dropped">) {
      let attachment: unknown = null;
      const socket: Socket = {
        send: (text) => post(() => heard(text)),
        close: (code) => sockets.delete(socket) && post(() => ended(code)),
        serializeAttachment(note) {
          attachment = note;
        },
        deserializeAttachment: () => attachment,
      };
      wake((live) => {
        const found = live.connect(() => {
          sockets.add(socket);
          post(opened);
          return socket;
        });
        if (!found) post(() => ended(CLOSE.noSuchRoom));
      });
      return {
        send: (data: string | ArrayBuffer) => wake((live) => live.hear(socket, data)),
        hangUp: () => wake((live) => live.hangUp(socket)),
      };
    },

    /** From now on nothing runs, is saved or is heard. */
    stop(): void {
      stopped = true;
      clearTimeout(alarm);
    },
  };
}
