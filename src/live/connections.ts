import type { MemberId } from "../games/game.ts";
import type { Deal } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Feature, ServerMessage } from "../protocol/server-messages.ts";
import type { Arrival } from "../room/attendance/joining.ts";
import type { Broadcast } from "../room/views.ts";
import type { Socket, Sockets } from "./ports.ts";

const FEATURES: Feature[] = ["probe", "done", "door", "choosing"];
const MOST_UNREAD_BYTES = 1 << 20;
/** A full house, and a hundred more that have yet to get in. */
const MOST_SOCKETS = LIMITS.people * LIMITS.connectionsPerPerson + LIMITS.watchers + 100;

export type Role =
  | { kind: "stranger" }
  /** It waits at the door of a locked room. With no `arrival`, it wants to watch. */
  | { kind: "knocking"; id: string; arrival: Arrival | null }
  | { kind: "watcher" }
  | { kind: "member"; id: MemberId };

/** What a socket remembers through hibernation. It needs no version, since a deploy drops every socket. */
export interface Attachment {
  role: Role;
  features: Feature[];
  openedAt: number;
  /** Its last message. The runtime keeps the time of its last ping. */
  heardAt: number;
  /** When it was last asked whether it is there, or 0. */
  probedAt: number;
  /** It has promised steady heartbeats, so a short silence from it means something. */
  beats: boolean;
  /** It was open through an outage, and counts as lost until it answers its probe. */
  unconfirmed: boolean;
  /** What its host is about to deal. One socket at most has this. */
  choosing?: Deal | null;
}

export interface Connection extends Attachment {
  socket: Socket;
}

/** A room's sockets and who is on each. It is rebuilt from their attachments whenever the room wakes. */
export class Connections {
  readonly #open = new Map<Socket, Connection>();
  /** Those that have stopped reading what is sent to them. */
  readonly backedUp = new Set<Connection>();

  constructor(sockets: Sockets) {
    for (const socket of sockets.surviving()) {
      // A socket that the room has closed has none. A dead peer never answers a close, so the runtime may still list it.
      const attachment = socket.deserializeAttachment() as Attachment | null;
      if (attachment) this.#open.set(socket, { ...attachment, socket });
    }
  }

  all(kind?: Role["kind"]): Connection[] {
    return [...this.#open.values()].filter(({ role }) => !kind || role.kind === kind);
  }

  of(member: MemberId | null): Connection[] {
    return this.all("member").filter((connection) => memberOn(connection) === member);
  }

  /** `undefined` if the room has closed this socket, and only its last messages are still arriving. */
  on(socket: Socket): Connection | undefined {
    return this.#open.get(socket);
  }

  isEmpty(): boolean {
    return this.#open.size === 0;
  }

  /** When there is no room, it is someone outside who goes, so strangers cannot keep a player out. */
  accept(socket: Socket, now: number): void {
    const [oldest] = this.#open.size >= MOST_SOCKETS ? oldestFirst(this.all().filter(isOutside)) : [];
    if (oldest) this.close(oldest.socket, CLOSE.full, "There is no room for another connection.");
    const signs = { openedAt: now, heardAt: now, probedAt: 0, beats: false, unconfirmed: false };
    const connection: Connection = { socket, role: { kind: "stranger" }, features: [], ...signs };
    this.#open.set(socket, connection);
    this.update(connection, {});
  }

  update(connection: Connection, changes: Partial<Attachment>): void {
    const { socket, ...attachment } = Object.assign(connection, changes);
    unlessClosed(() => socket.serializeAttachment(attachment));
  }

  identify(connection: Connection, role: Role, features: string[] = connection.features): void {
    this.update(connection, { role, features: FEATURES.filter((known) => features.includes(known)) });
    if (role.kind !== "member") return;
    const others = this.of(role.id).filter((other) => other !== connection);
    for (const { socket } of oldestFirst(others).slice(0, 1 - LIMITS.connectionsPerPerson)) {
      this.close(socket, CLOSE.replaced, "A newer connection of yours replaced this one.");
    }
  }

  close(socket: Socket, code: number, reason: string): void {
    const connection = this.#open.get(socket);
    if (connection) this.backedUp.delete(connection);
    this.#open.delete(socket);
    unlessClosed(() => socket.serializeAttachment(null));
    unlessClosed(() => socket.close(code, reason));
  }

  closeAll(connections: Connection[], code: number, reason: string): void {
    for (const { socket } of connections) this.close(socket, code, reason);
  }

  send(connection: Connection, message: ServerMessage): void {
    this.#deliver(connection, JSON.stringify(message));
  }

  broadcast({ everyone, byPerson }: Broadcast, excepted: Connection[] = []): void {
    for (const connection of this.#open.values()) {
      const { role } = connection;
      if (isOutside(connection) || excepted.includes(connection)) continue;
      const text = (role.kind === "member" && byPerson.get(role.id)) || everyone;
      if (text) this.#deliver(connection, text);
    }
  }

  #deliver(connection: Connection, text: string): void {
    const { socket } = connection;
    unlessClosed(() => socket.send(text));
    if ((socket.bufferedAmount ?? 0) > MOST_UNREAD_BYTES) this.backedUp.add(connection);
  }
}

export function memberOn({ role }: Connection): MemberId | null {
  return role.kind === "member" ? role.id : null;
}

/** It has not been let in, and is told nothing of the room. */
export function isOutside({ role }: Connection): boolean {
  return role.kind === "stranger" || role.kind === "knocking";
}

function oldestFirst(connections: Connection[]): Connection[] {
  return [...connections].sort((one, other) => one.openedAt - other.openedAt);
}

/** A socket may be closing before the room has been told. Its close event follows, and that is where it is handled. */
function unlessClosed(use: () => void): void {
  try {
    use();
  } catch {}
}
