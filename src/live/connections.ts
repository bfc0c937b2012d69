import type { MemberId } from "../games/game.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { ServerMessage } from "../protocol/server-messages.ts";
import type { Broadcast } from "../room/updates.ts";
import type { Socket, Sockets } from "./ports.ts";
import { type Attachment, loadAttachment, type Role, saveAttachment } from "./stored.ts";

const SILENT_FOR_AT_MOST = 75_000;
const HELLO_WITHIN = 15_000;
/** A full house, and a hundred more that have yet to say who they are. */
const MOST_SOCKETS = LIMITS.people * LIMITS.connectionsPerPerson + LIMITS.watchers + 100;

export interface Connection extends Attachment {
  socket: Socket;
}

/** A room's sockets and who is on each. It is rebuilt from their attachments whenever the room wakes. */
export class Connections {
  readonly #sockets: Sockets;
  readonly #open = new Map<Socket, Connection>();
  /** No socket can be overdue before this, which spares most messages a look at all of them. */
  #nextLookAt = 0;

  constructor(sockets: Sockets) {
    this.#sockets = sockets;
    for (const socket of sockets.surviving()) {
      const attachment = loadAttachment(socket);
      if (attachment) this.#open.set(socket, { ...attachment, socket });
    }
  }

  all(kind?: Role["kind"]): Connection[] {
    return [...this.#open.values()].filter(({ role }) => !kind || role.kind === kind);
  }

  of(member: MemberId | null): Connection[] {
    return this.all("member").filter((connection) => memberOn(connection) === member);
  }

  isOpen(socket: Socket): boolean {
    return this.#open.has(socket);
  }

  connectedMembers(): Set<MemberId> {
    return new Set(this.all("member").flatMap((connection) => memberOn(connection) ?? []));
  }

  /** When there is no room, it is a stranger who goes, so strangers cannot keep a player out. */
  accept(socket: Socket, now: number): void {
    const [oldestStranger] = this.#open.size >= MOST_SOCKETS ? oldestFirst(this.all("stranger")) : [];
    if (oldestStranger) this.close(oldestStranger.socket, CLOSE.full, "There is no room for another connection.");

    const connection: Connection = { socket, role: { kind: "stranger" }, openedAt: now, heardAt: now };
    saveAttachment(socket, connection);
    this.#open.set(socket, connection);
    this.#nextLookAt = Math.min(this.#nextLookAt, now + HELLO_WITHIN);
  }

  /** `undefined` if the room has closed this socket, and only its last messages are still arriving. */
  hear(socket: Socket, now: number): Connection | undefined {
    const connection = this.#open.get(socket);
    if (!connection) return undefined;
    connection.heardAt = now;
    saveAttachment(socket, connection);
    return connection;
  }

  identify(connection: Connection, role: Role): void {
    connection.role = role;
    saveAttachment(connection.socket, connection);
    if (role.kind !== "member") return;
    const others = this.of(role.id).filter((other) => other !== connection);
    for (const { socket } of oldestFirst(others).slice(0, 1 - LIMITS.connectionsPerPerson)) {
      this.close(socket, CLOSE.replaced, "A newer connection of yours replaced this one.");
    }
  }

  close(socket: Socket, code: number, reason: string): void {
    this.#open.delete(socket);
    unlessClosed(() => saveAttachment(socket, null));
    unlessClosed(() => socket.close(code, reason));
  }

  /** Closes sockets that have fallen silent or never said hello, and tells whether there were any. */
  closeOverdue(now: number): boolean {
    if (now < this.#nextLookAt) return false;
    const count = this.#open.size;
    this.#nextLookAt = Infinity;
    for (const connection of this.#open.values()) {
      const overdueAt = this.#overdueAt(connection);
      if (now < overdueAt) this.#nextLookAt = Math.min(this.#nextLookAt, overdueAt);
      else if (connection.role.kind === "stranger")
        this.close(connection.socket, CLOSE.noHello, "Send join or watch first.");
      else this.close(connection.socket, CLOSE.silent, "This connection fell silent.");
    }
    return this.#open.size < count;
  }

  /** When to wake and look: a stranger's time is up, or the last socket of the person whom others await has died. */
  wakeAt(awaited: MemberId | null): number {
    const hellos = this.all("stranger").map((connection) => this.#overdueAt(connection));
    const silences = this.of(awaited).map((connection) => this.#overdueAt(connection));
    return Math.min(...hellos, silences.length > 0 ? Math.max(...silences) : Infinity);
  }

  #overdueAt({ socket, role, openedAt, heardAt }: Connection): number {
    if (role.kind === "stranger") return openedAt + HELLO_WITHIN;
    return Math.max(heardAt, this.#sockets.pingedAt(socket)) + SILENT_FOR_AT_MOST;
  }

  send({ socket }: Connection, message: ServerMessage): void {
    unlessClosed(() => socket.send(JSON.stringify(message)));
  }

  broadcast({ everyone, bySeat }: Broadcast): void {
    for (const { socket, role } of this.#open.values()) {
      if (role.kind === "stranger") continue;
      unlessClosed(() => socket.send((role.kind === "member" && bySeat.get(role.id)) || everyone));
    }
  }
}

export function memberOn({ role }: Connection): MemberId | null {
  return role.kind === "member" ? role.id : null;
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
