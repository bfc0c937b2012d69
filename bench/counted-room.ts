// The real live room, on ports that count what Cloudflare would bill and a clock that is wound on. An evening at a
// human pace takes milliseconds.
import { LiveRoom } from "../src/live/live-room.ts";
import type { Socket } from "../src/live/ports.ts";
import type { ClientMessage } from "../src/protocol/client-messages.ts";
import { FEATURES, HEARTBEAT, HEARTBEAT_EVERY, Viewer } from "./contenders/page.ts";
import type { Usage } from "./prices.ts";

const HOSTS_TOKEN = crypto.randomUUID();

/** A member's page. It beats all the time as it does in a game, which overcounts a lobby's few messages. */
export class Phone extends Viewer implements Socket {
  sentAt = 0;
  #attachment: unknown = null;

  send(text: string): void {
    this.hear(text);
  }

  close(): void {}

  serializeAttachment(attachment: unknown): void {
    this.#attachment = attachment;
  }

  deserializeAttachment(): unknown {
    return this.#attachment;
  }
}

export class CountedRoom {
  readonly usage: Usage = { workerRequests: 0, objectRequests: 0, messages: 0, rows: 0, secondsAwake: 0 };
  readonly #phones = new Set<Phone>();
  readonly #rows = new Map<string, unknown>();
  #joined = 0;
  #now = Date.now();
  #alarmAt = Infinity;
  #timerAt = Infinity;
  readonly #live = new LiveRoom({
    store: {
      get: (key) => this.#rows.get(key),
      put: (key, row) => this.#write(1, () => this.#rows.set(key, row)),
      delete: (key) => this.#write(1, () => this.#rows.delete(key)),
      clear: () => this.#write(this.#rows.size, () => this.#rows.clear()),
    },
    alarm: { set: (at) => this.#write(1, () => (this.#alarmAt = at)) },
    timer: { set: (milliseconds) => (this.#timerAt = this.#now + milliseconds) },
    sockets: { surviving: () => [], pingedAt: () => this.#now },
    world: () => ({ now: this.#now, random: Math.random }),
    log(error) {
      throw error;
    },
  });

  /** The first to join makes the room, from the home page. The others open its invite. */
  join(as?: "host"): Phone {
    const [phone, isHost] = [new Phone(), this.#joined++ === 0];
    // The page, the socket, /api/site and the QR code, and for the host the making of the room. Two of them reach it.
    this.usage.workerRequests += isHost ? 5 : 4;
    this.usage.objectRequests += 2;
    if (isHost) this.#live.create("BENCH", { game: "match-maker", token: HOSTS_TOKEN });
    this.#live.connect(() => phone);
    this.#phones.add(phone);
    const [token, name] = [isHost || as ? HOSTS_TOKEN : crypto.randomUUID(), `Player ${this.#joined}`];
    this.send(phone, { type: "join", token, name, features: FEATURES });
    return phone;
  }

  send(phone: Phone, message: ClientMessage | typeof HEARTBEAT): void {
    this.usage.messages++;
    phone.sentAt = this.#now;
    this.#live.hear(phone, typeof message === "string" ? message : JSON.stringify(message));
  }

  closeTab(phone: Phone): void {
    this.usage.messages++;
    this.#phones.delete(phone);
    this.#live.hangUp(phone);
  }

  /** Lets time pass, with the alarm, the timer and each heartbeat as it falls due. */
  wind(milliseconds: number): void {
    for (const until = this.#now + Math.round(milliseconds); this.#now < until; ) {
      const beatsAt = [...this.#phones].map(({ sentAt }) => sentAt + HEARTBEAT_EVERY);
      const next = Math.min(until, this.#alarmAt, this.#timerAt, ...beatsAt);
      if (this.#timerAt < Infinity) this.usage.secondsAwake += (next - this.#now) / 1000;
      this.#now = next;
      if (this.#timerAt <= next) {
        this.#timerAt = Infinity;
        this.#live.tick();
      }
      if (this.#alarmAt <= next) {
        this.#alarmAt = Infinity;
        this.usage.objectRequests++;
        this.#live.ring();
      }
      for (const phone of this.#phones) if (phone.sentAt + HEARTBEAT_EVERY <= next) this.send(phone, HEARTBEAT);
    }
  }

  #write(rows: number, write: () => unknown): void {
    write();
    this.usage.rows += rows;
  }
}
