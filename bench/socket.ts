// The one client that every contender is timed with. It reads the clock as a frame arrives, and parses nothing.
import { once } from "node:events";
import { WebSocket } from "ws";
import { onStop } from "./clean-up.ts";

/** As often as the web app does. */
const PING_EVERY = 10_000;
const LOST_AFTER = 10_000;

export class Socket {
  bytesReceived = 0;
  onFrame: (frame: Buffer) => void = () => {};
  readonly #socket: WebSocket;
  #expected: { marker: Buffer; arrived(at: number): void } | null = null;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.#socket = new WebSocket(url.replace("http", "ws"), { headers, perMessageDeflate: false });
    // A socket that fails shows as a frame that never arrives.
    this.#socket.on("error", () => {});
    this.#socket.on("message", (frame: Buffer) => {
      const at = performance.now();
      this.bytesReceived += frame.length;
      this.onFrame(frame);
      if (!this.#expected || !frame.includes(this.#expected.marker)) return;
      this.#expected.arrived(at);
      this.#expected = null;
    });
    onStop(() => this.#socket.terminate());
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Waits until it is open, and keeps it so. */
  async keptAlive(): Promise<this> {
    await once(this.#socket, "open");
    const pings = setInterval(() => this.send("ping"), PING_EVERY);
    this.#socket.on("close", () => clearInterval(pings));
    return this;
  }

  send(text: string): void {
    this.#socket.send(text);
  }

  /** When the next frame that holds `marker` arrives. */
  expect(marker: Buffer): Promise<number> {
    return new Promise((arrived) => {
      this.#expected = { marker, arrived };
    });
  }
}

/** Milliseconds from `send` until the last of `sockets` has a frame that holds `marker`. */
export async function roundTrip(sockets: Socket[], marker: string, send: () => void): Promise<number> {
  const bytes = Buffer.from(marker);
  const arrivals = Promise.all(sockets.map((socket) => socket.expect(bytes)));
  const lost = Promise.withResolvers<never>();
  const timer = setTimeout(() => lost.reject(new Error(`No frame with ${marker} arrived`)), LOST_AFTER);
  const sentAt = performance.now();
  send();
  const times = await Promise.race([arrivals, lost.promise]).finally(() => clearTimeout(timer));
  return Math.max(...times) - sentAt;
}
