import type { Update } from "../protocol/server-messages.ts";
import type { Connections } from "./connections.ts";

/** To each phone, which leaves room under 5 KB a second for its own board. */
const BYTES_A_SECOND = 2500;
/** To all sockets together, so that a crowd of watchers does not slow the players' moves. */
const MESSAGES_A_SECOND = 400;
/** The allowance that a quiet spell saves up, in milliseconds. It lets a small race go out change by change. */
const SAVED_UP_AT_MOST = 400;

/**
 * Tells everyone of a view that changes very often, like a race's standings, as often as they can bear. Changes in between
 * are gathered, and the last always goes. They are held in memory: if that is lost, so are the sockets.
 */
export class PacedUpdates {
  readonly #connections: Connections;
  readonly #canWait: boolean;
  readonly #update: (now: number) => Update | null;
  /** When all that was sent is paid for. */
  #freeAt = 0;
  #isOwed = false;

  constructor(connections: Connections, canWait: boolean, update: (now: number) => Update | null) {
    this.#connections = connections;
    this.#canWait = canWait;
    this.#update = update;
  }

  /** When the update that is held back may go. */
  get dueAt(): number {
    return this.#isOwed ? this.#freeAt : Infinity;
  }

  changed(now: number): void {
    if (this.#isOwed) return;
    this.#isOwed = true;
    this.sendIfDue(now);
  }

  sendIfDue(now: number): void {
    if (this.#canWait && now < this.dueAt) return;
    const update = this.#isOwed && this.#update(now);
    this.#isOwed = false;
    if (!update) return;
    const text = JSON.stringify(update);
    this.#connections.broadcast({ everyone: text, byPerson: new Map() });
    const seconds = Math.max(text.length / BYTES_A_SECOND, this.#connections.all().length / MESSAGES_A_SECOND);
    this.#freeAt = Math.max(this.#freeAt, now - SAVED_UP_AT_MOST) + Math.ceil(1000 * seconds);
  }
}
