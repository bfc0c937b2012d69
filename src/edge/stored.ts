// The two things that outlive the object's memory, and a deploy. To change the shape of either, raise its version and
// upgrade the older shape here: test/edge/samples holds one of every version that has been released.
import type { MemberId } from "../games/game.ts";
import type { Room } from "../room/room.ts";

const ROOM_KEY = "room";
const ROOM_VERSION = 1;
const ATTACHMENT_VERSION = 1;

export type Role = { kind: "stranger" } | { kind: "watcher" } | { kind: "member"; id: MemberId };

export interface Attachment {
  role: Role;
  openedAt: number;
  /** Its last message. The runtime keeps the time of its last ping. */
  heardAt: number;
}

export function loadRoom(storage: DurableObjectStorage): Room | null {
  const stored = storage.kv.get<{ version: number; room: Room }>(ROOM_KEY);
  if (!stored) return null;
  // After a rollback. Refusing leaves the room whole for the release that can read it.
  if (stored.version > ROOM_VERSION) throw new Error(`This room was saved by a later release (${stored.version})`);
  return stored.room;
}

/** One row, written at once. The runtime holds back every outgoing message until it is durable. */
export function saveRoom(storage: DurableObjectStorage, room: Room): void {
  storage.kv.put(ROOM_KEY, { version: ROOM_VERSION, room });
}

/** `null` for a socket that the room has closed: a dead peer never answers, so the runtime may list it for a while. */
export function loadAttachment(socket: WebSocket): Attachment | null {
  const stored: (Attachment & { version: number }) | null = socket.deserializeAttachment();
  return stored && { role: stored.role, openedAt: stored.openedAt, heardAt: stored.heardAt };
}

export function saveAttachment(socket: WebSocket, attachment: Attachment | null): void {
  const stored = attachment && { role: attachment.role, openedAt: attachment.openedAt, heardAt: attachment.heardAt };
  socket.serializeAttachment(stored && { version: ATTACHMENT_VERSION, ...stored });
}
