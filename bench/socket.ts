// The one client that every contender is timed with. It reads the clock as a frame arrives, parses nothing, and asks
// for no compression.
import { once } from "node:events";
import { WebSocket } from "ws";
import { onStop } from "./clean-up.ts";
import { HEARTBEAT, HEARTBEAT_EVERY, PING_EVERY } from "./contenders/page.ts";

const LOST_AFTER = 30_000;
const PROBE = Buffer.from(JSON.stringify({ type: "probe" }));

export class Socket {
  /** Payloads, without the frames' headers. */
  bytesReceived = 0;
  lastFrame: Buffer = Buffer.alloc(0);
  onFrame: (frame: Buffer) => void = () => {};
  readonly #socket: WebSocket;
  #expected: { marker: Buffer; arrived(at: number): void } | null = null;
  #heartbeats: NodeJS.Timeout | undefined;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.#socket = new WebSocket(url.replace("http", "ws"), { headers, perMessageDeflate: false });
    // A socket that fails shows as a frame that never arrives.
    this.#socket.on("error", () => {});
    this.#socket.on("message", (frame: Buffer) => {
      const at = performance.now();
      this.bytesReceived += frame.length;
      this.lastFrame = frame;
      if (frame.equals(PROBE)) this.send(HEARTBEAT);
      this.onFrame(frame);
      if (!this.#expected || !frame.includes(this.#expected.marker)) return;
      this.#expected.arrived(at);
      this.#expected = null;
    });
    onStop(() => this.#socket.terminate());
  }

  /** Waits until it is open, and from then on sends what a member's or a watcher's page does in a game. */
  async keptAlive(role: "member" | "watcher"): Promise<this> {
    await once(this.#socket, "open");
    const pings = setInterval(() => this.#socket.send("ping"), PING_EVERY);
    if (role === "member") this.#heartbeats = setInterval(() => this.#socket.send(HEARTBEAT), HEARTBEAT_EVERY);
    this.#socket.on("close", () => [pings, this.#heartbeats].map(clearInterval));
    return this;
  }

  /** Any message puts the next heartbeat off. */
  send(text: string): void {
    this.#socket.send(text);
    this.#heartbeats?.refresh();
  }

  async close(): Promise<void> {
    this.#socket.close();
    await once(this.#socket, "close");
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
  const giveUp = () => lost.reject(new Error(`No frame with ${marker} arrived. The last was ${sockets[0]?.lastFrame}`));
  const timer = setTimeout(giveUp, LOST_AFTER);
  const sentAt = performance.now();
  send();
  const times = await Promise.race([arrivals, lost.promise]).finally(() => clearTimeout(timer));
  return Math.max(...times) - sentAt;
}
