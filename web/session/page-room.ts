// The page as a place for a live room to run, as the Durable Object is on the server.
import { cryptoRandom } from "../../src/live/crypto-random.ts";
import { LiveRoom } from "../../src/live/live-room.ts";
import type { Ports, Socket, Store } from "../../src/live/ports.ts";
import { RULES, type Rules } from "../../src/live/rules.ts";
import { loadRoom, saveRoom } from "../../src/live/stored.ts";
import type { NewRoom } from "../../src/protocol/client-messages.ts";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import type { Room } from "../../src/room/room.ts";
import type { TransportListener } from "./transport.ts";

/** Its clock stood still while it was closed, so nobody has lost any time and no wait need start afresh. */
const RULES_IN_A_PAGE: Rules = { ...RULES, applyOutage: (room) => ({ room, events: [] }) };

export type Rows = Record<string, unknown>;

export interface Surroundings {
  now(): number;
  /** Called with each change, before anyone hears of it. */
  save(rows: Rows, room: Room): void;
  log(error: unknown): void;
}

export function runInPage(stored: Rows, { now, save, log }: Surroundings) {
  let rows = stored;
  let alarm: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const sockets = new Set<Socket>();
  /** What listeners have yet to hear, in order. */
  const outbox: (() => void)[] = [];

  const store: Store = {
    get: (key) => rows[key],
    put(key, row) {
      rows = { ...rows, [key]: row };
    },
    delete(key) {
      const { [key]: deleted, ...kept } = rows;
      rows = kept;
    },
    clear() {
      rows = {};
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

  /** Each event finds the room as if it had hibernated, and freshly active: on a device, a room never expires. */
  function wake(happen: (live: LiveRoom) => void): void {
    if (stopped) return;
    const asleep = loadRoom(store);
    if (asleep) saveRoom(store, { ...asleep, lastActivity: now() }, asleep);
    const before = rows;
    happen(new LiveRoom(ports, RULES_IN_A_PAGE));
    const room = rows !== before && loadRoom(store);
    if (room) save(rows, room);
  }

  function post(tell: () => void): void {
    if (outbox.push(tell) === 1) queueMicrotask(deliver);
  }

  function deliver(): void {
    try {
      // What a listener says in reply is answered in this same round.
      for (const tell of outbox) if (!stopped) tell();
    } finally {
      outbox.length = 0;
    }
  }

  return {
    create: (code: string, newRoom: NewRoom) => wake((live) => live.create(code, newRoom)),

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
