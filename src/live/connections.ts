import type { MemberId } from "../games/game.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Feature, ServerMessage } from "../protocol/server-messages.ts";
import type { Broadcast } from "../room/views.ts";
import type { Socket, Sockets } from "./ports.ts";
import { type Attachment, loadAttachment, type Role, saveAttachment } from "./stored.ts";

const SILENT_FOR_AT_MOST = 75_000;
const HELLO_WITHIN = 15_000;
/** A page in the foreground pings every 10 s. */
const QUIET_AFTER = 11_000;
const ANSWER_PROBE_WITHIN = 4000;
const MOST_UNREAD_BYTES = 1 << 20;
const FEATURES: Feature[] = ["probe", "done"];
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

  isEmpty(): boolean {
    return this.#open.size === 0;
  }

  connectedMembers(): Set<MemberId> {
    return new Set(this.all("member").flatMap((connection) => memberOn(connection) ?? []));
  }

  /** When there is no room, it is a stranger who goes, so strangers cannot keep a player out. */
  accept(socket: Socket, now: number): void {
    const [oldestStranger] = this.#open.size >= MOST_SOCKETS ? oldestFirst(this.all("stranger")) : [];
    if (oldestStranger) this.close(oldestStranger.socket, CLOSE.full, "There is no room for another connection.");

    const role: Role = { kind: "stranger" };
    const connection: Connection = {
      socket,
      role,
      openedAt: now,
      heardAt: now,
      features: [],
      probedAt: 0,
    };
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

  identify(connection: Connection, role: Role, features?: string[]): void {
    connection.role = role;
    connection.features = FEATURES.filter((known) => features?.includes(known));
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

  closeAll(code: number, reason: string): void {
    for (const { socket } of this.all()) this.close(socket, code, reason);
  }

  /**
   * Asks those that can be asked whether they are there. Silence alone does not tell, since a background tab pings only
   * once a minute. It still hears a message at once.
   */
  probe(connections: Connection[], now: number): void {
    for (const connection of connections) {
      if (!connection.features.includes("probe") || this.#owesAnswer(connection)) continue;
      connection.probedAt = now;
      unlessClosed(() => saveAttachment(connection.socket, connection));
      this.send(connection, { type: "probe" });
      this.#nextLookAt = Math.min(this.#nextLookAt, now + ANSWER_PROBE_WITHIN);
    }
  }

  probeTheQuiet(connections: Connection[], now: number): void {
    const quiet = connections.filter((connection) => now >= this.#lastSign(connection) + QUIET_AFTER);
    this.probe(quiet, now);
  }

  /** By when every probe so far will have been answered or be overdue, or Infinity if nobody owes an answer. */
  answersDueAt(now: number): number {
    return this.all("member").some((one) => this.#owesAnswer(one)) ? now + ANSWER_PROBE_WITHIN : Infinity;
  }

  /** Closes sockets that are as good as dead, and says whose they were and since when each counts as lost. */
  closeOverdue(now: number): { member: MemberId | null; lostAt: number }[] {
    if (now < this.#nextLookAt) return [];
    this.#nextLookAt = Infinity;
    return this.all().flatMap((connection) => {
      const { socket, role, probedAt } = connection;
      const answerBy = this.#owesAnswer(connection) ? probedAt + ANSWER_PROBE_WITHIN : Infinity;
      const overdueAt = Math.min(answerBy, this.#silentAt(connection));
      if (now < overdueAt && !isBackedUp(socket)) {
        this.#nextLookAt = Math.min(this.#nextLookAt, overdueAt);
        return [];
      }
      const lostAt = now >= answerBy ? this.#lastSign(connection) : now;
      if (role.kind === "stranger") this.close(socket, CLOSE.noHello, "Send join or watch first.");
      else this.close(socket, CLOSE.silent, "This connection fell silent, or stopped reading.");
      return { member: memberOn(connection), lostAt };
    });
  }

  /** When the time is up for the first stranger who had come by `then`. */
  helloDueAt(then: number): number {
    return Math.min(...this.#strangersCameAt().filter((at) => at <= then)) + HELLO_WITHIN;
  }

  firstStrangerAfter(then: number): number {
    return Math.min(...this.#strangersCameAt().filter((at) => at > then));
  }

  /**
   * When the last socket of the person whom others await will have died. Those who can be probed also send `sync` while
   * they wait, which wakes the room for less than an alarm does. So this is only for the sake of those who cannot.
   */
  silenceToWakeFor(awaited: MemberId | null): number {
    const [theirs, members] = [this.of(awaited), this.all("member")];
    const isAlarmNeeded = members.some((one) => !one.features.includes("probe") && !theirs.includes(one));
    return isAlarmNeeded && theirs.length > 0 ? Math.max(...theirs.map((one) => this.#silentAt(one))) : Infinity;
  }

  send({ socket }: Connection, message: ServerMessage): void {
    this.#deliver(socket, JSON.stringify(message));
  }

  broadcast({ everyone, byPerson }: Broadcast, excepted: Connection[]): void {
    for (const connection of this.#open.values()) {
      const { socket, role } = connection;
      if (role.kind === "stranger" || excepted.includes(connection)) continue;
      const text = (role.kind === "member" && byPerson.get(role.id)) || everyone;
      if (text) this.#deliver(socket, text);
    }
  }

  #deliver(socket: Socket, text: string): void {
    unlessClosed(() => socket.send(text));
    if (isBackedUp(socket)) this.#nextLookAt = 0;
  }

  #strangersCameAt(): number[] {
    return this.all("stranger").map(({ openedAt }) => openedAt);
  }

  #silentAt(connection: Connection): number {
    if (connection.role.kind === "stranger") return connection.openedAt + HELLO_WITHIN;
    return this.#lastSign(connection) + SILENT_FOR_AT_MOST;
  }

  #owesAnswer(connection: Connection): boolean {
    return connection.probedAt > 0 && connection.probedAt > this.#lastSign(connection);
  }

  #lastSign({ socket, heardAt }: Connection): number {
    return Math.max(heardAt, this.#sockets.pingedAt(socket));
  }
}

function isBackedUp({ bufferedAmount = 0 }: Socket): boolean {
  return bufferedAmount > MOST_UNREAD_BYTES;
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
