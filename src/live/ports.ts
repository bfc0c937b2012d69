// All that a live room knows of the place where it runs: a Durable Object, a page or the simulator.
import type { World } from "../room/room.ts";

export interface Ports {
  store: Store;
  alarm: Alarm;
  /** Without one, nothing is held back to be sent later, and every wait is the alarm's. */
  timer?: Timer;
  sockets: Sockets;
  /** The time now, and chance. */
  world(): World;
  /** For a bug. It is never given what was sent, since a message may hold a token. It may throw, to end the event. */
  log(error: unknown, roomCode: string): void;
}

/** Rows of plain JSON. What one event writes is kept whole or not at all, and nothing sent after it arrives before it is safe. */
export interface Store {
  get(key: string): unknown;
  put(key: string, row: unknown): void;
  delete(key: string): void;
  /** Every row goes, and the alarm with them. */
  clear(): void;
}

/** There is one, which calls `LiveRoom.ring`. It may be early, late or repeated. */
interface Alarm {
  set(at: number): void;
  /** What it was set to before this live room was made, where setting it again would cost something. */
  surviving?(): number | null;
}

/**
 * There is one, which calls `LiveRoom.tick`. Unlike the alarm it writes no row, it keeps the live room from
 * hibernating, and it is lost if the live room is. It may be early or late.
 */
interface Timer {
  /** `Infinity` stops it. */
  set(milliseconds: number): void;
}

export interface Sockets {
  /** Those that were open before this live room was made, as after hibernation. */
  surviving(): Socket[];
  /** When it last showed life without the room being told, or 0. */
  pingedAt(socket: Socket): number;
}

/** The room's end of a connection. None of these may call back into the room before it returns. */
export interface Socket {
  send(text: string): void;
  /** Bytes that were sent and have yet to leave, where there is a network to hold them up. */
  readonly bufferedAmount?: number;
  close(code: number, reason: string): void;
  /** A note that lasts as long as the socket does, even if the live room does not. */
  serializeAttachment(note: unknown): void;
  deserializeAttachment(): unknown;
}
