// Whether a socket is alive. A phone that locks or loses its wifi sends no close, so all there is to go by is silence.
// Silence alone proves little, since a background tab pings only once a minute. But such a tab hears a probe at once.
import type { MemberId } from "../games/game.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import type { Heard } from "../room/attendance/presence.ts";
import { type Connection, type Connections, memberOn } from "./connections.ts";
import type { Sockets } from "./ports.ts";

export const HELLO_WITHIN = 15_000;
/** A page in the foreground pings every 10 s. */
const QUIET_AFTER = 11_000;
const ANSWER_PROBE_WITHIN = 4000;
const SILENT_FOR_AT_MOST = 75_000;
/** A clock or a bot moves only if a player was heard within this. */
const JUST_HEARD = 2000;
/** During a game a page sends a heartbeat every 4 s, so this is two that did not come. */
const HEARTBEATS_STOPPED_AFTER = 9000;

export class Liveness {
  readonly #connections: Connections;
  readonly #sockets: Sockets;
  /** No socket needs a probe or closing before this, which spares most messages a look at all of them. */
  #nextLookAt = 0;

  constructor(connections: Connections, sockets: Sockets) {
    this.#connections = connections;
    this.#sockets = sockets;
  }

  /** Probes the sockets that have gone quiet, closes those that are as good as dead, and says who can be heard. */
  sweep(now: number): Heard {
    const lostAt = new Map<MemberId, number>();
    if (now >= this.#nextLookAt || this.#connections.backedUp.size > 0) {
      // A socket that opens after this is quiet no sooner than this.
      this.#nextLookAt = now + QUIET_AFTER;
      for (const connection of this.#connections.all()) {
        const [member, lost] = [memberOn(connection), this.#lookAt(connection, now)];
        if (member && lost !== null) lostAt.set(member, Math.max(lost, lostAt.get(member) ?? 0));
      }
    }
    const confirmed = this.#connections.all("member").filter((one) => !(one.unconfirmed && this.#owesAnswer(one)));
    return { connected: new Set(confirmed.map(memberOn).filter((member) => member !== null)), lostAt };
  }

  /** If any of these connections has promised heartbeats and all have fallen silent, this is when the last message came. */
  heartbeatsStoppedAt(connections: Connection[], notBefore: number, now: number): number | null {
    const isSilent = ({ heardAt }: Connection) => now > Math.max(heardAt, notBefore) + HEARTBEATS_STOPPED_AFTER;
    return connections.every(isSilent) && connections.some(({ beats }) => beats) ? lastMessageOn(connections) : null;
  }

  /** When one person's connections were last heard, if they have all been silent for longer than they may. */
  silentSince(connections: Connection[], now: number): number | null {
    const silentAt = this.allSilentAt(connections);
    return this.heartbeatsStoppedAt(connections, 0, now) ?? (now < silentAt ? null : silentAt - SILENT_FOR_AT_MOST);
  }

  /** After an outage, a socket that looks open may have been given up by its other end. */
  doubt(connections: Connection[], now: number): void {
    for (const connection of connections) {
      this.#probe(connection, now);
      this.#connections.update(connection, { beats: false, unconfirmed: true });
    }
  }

  /** Unless one of them was heard just now, all are asked. A connection that cannot be asked is taken to be there. */
  probeUnlessJustHeard(connections: Connection[], now: number): void {
    if (connections.some((one) => now <= this.#lastSign(one) + JUST_HEARD)) return;
    for (const connection of connections) this.#probe(connection, now);
  }

  /** By when it will be known whether any of these is alive, or `null` if there is no doubt of that. */
  inDoubtUntil(connections: Connection[]): number | null {
    const isInDoubt = connections.length > 0 && connections.every((one) => this.#owesAnswer(one));
    return isInDoubt ? Math.max(...connections.map(({ probedAt }) => probedAt)) + ANSWER_PROBE_WITHIN : null;
  }

  awaitsAnswers(): boolean {
    return this.#connections.all().some((one) => this.#owesAnswer(one));
  }

  /** When the last of these will have been silent for too long. */
  allSilentAt(connections: Connection[]): number {
    return Math.max(...connections.map((one) => this.#lastSign(one))) + SILENT_FOR_AT_MOST;
  }

  /** Gives the time since which the connection counts as lost, if it has just been closed. */
  #lookAt(connection: Connection, now: number): number | null {
    const { socket, role, openedAt } = connection;
    const lastSign = this.#lastSign(connection);
    const silentAt = role.kind === "stranger" ? openedAt + HELLO_WITHIN : lastSign + SILENT_FOR_AT_MOST;
    if (now >= lastSign + QUIET_AFTER) this.#probe(connection, now);
    const isAsked = this.#owesAnswer(connection);
    const deadAt = isAsked ? connection.probedAt + ANSWER_PROBE_WITHIN : silentAt;
    if (now < deadAt && !this.#connections.backedUp.has(connection)) {
      const quietAt = !isAsked && connection.features.includes("probe") ? lastSign + QUIET_AFTER : Infinity;
      this.#nextLookAt = Math.min(this.#nextLookAt, deadAt, quietAt);
      return null;
    }
    if (role.kind === "stranger") this.#connections.close(socket, CLOSE.noHello, "Send join or watch first.");
    else this.#connections.close(socket, CLOSE.silent, "This connection fell silent, or stopped reading.");
    return isAsked ? lastSign : now;
  }

  #probe(connection: Connection, now: number): void {
    if (!connection.features.includes("probe") || this.#owesAnswer(connection)) return;
    this.#connections.update(connection, { probedAt: now, unconfirmed: false });
    this.#connections.send(connection, { type: "probe" });
    this.#nextLookAt = Math.min(this.#nextLookAt, now + ANSWER_PROBE_WITHIN);
  }

  #owesAnswer(connection: Connection): boolean {
    return connection.probedAt > connection.heardAt && connection.probedAt > this.#lastSign(connection);
  }

  #lastSign({ socket, heardAt }: Connection): number {
    return Math.max(heardAt, this.#sockets.pingedAt(socket));
  }
}

export function lastMessageOn(connections: Connection[]): number {
  return Math.max(0, ...connections.map(({ heardAt }) => heardAt));
}
