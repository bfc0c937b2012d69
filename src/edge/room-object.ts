import { DurableObject } from "cloudflare:workers";
import { cryptoRandom } from "../live/crypto-random.ts";
import { LiveRoom } from "../live/live-room.ts";
import type { Ports } from "../live/ports.ts";
import type { NewRoom } from "../protocol/client-messages.ts";
import type { RoomSummary } from "../protocol/server-messages.ts";
import type { Env } from "./env.ts";
import { logError } from "./errors.ts";

/** A live room on the edge. It may hibernate between any two events, and is then made again. */
export class RoomObject extends DurableObject<Env> {
  readonly #live: LiveRoom = new LiveRoom(portsOf(this.ctx, () => this.tick()));

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Tells whether the code was free. */
  create(code: string, room: NewRoom): boolean {
    return this.#live.create(code, room);
  }

  summary(): RoomSummary | null {
    return this.#live.summary();
  }

  override fetch(request: Request): Response {
    const { 0: webSocket, 1: ours } = new WebSocketPair();
    const isRoom = this.#live.connect(() => {
      this.ctx.acceptWebSocket(ours);
      return ours;
    }, isFromAPage(request));
    return new Response(null, isRoom ? { status: 101, webSocket } : { status: 404 });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#live.hear(socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#live.hangUp(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#live.hangUp(socket, 1011);
  }

  override alarm(): void {
    this.#live.ring();
  }

  tick(): void {
    this.#live.tick();
  }
}

/** The runtime holds back every outgoing message until earlier writes are durable, so none is awaited. */
function portsOf(ctx: DurableObjectState, tick: () => void): Ports {
  const { storage } = ctx;
  let timer: ReturnType<typeof setTimeout> | null = null;
  let survivingAlarm: number | null = null;
  ctx.blockConcurrencyWhile(async () => {
    survivingAlarm = await storage.getAlarm();
  });
  return {
    store: {
      get: (key) => storage.kv.get(key),
      put: (key, row) => storage.kv.put(key, row),
      delete: (key) => void storage.kv.delete(key),
      clear: () => void storage.deleteAll(),
    },
    alarm: { set: (at) => void storage.setAlarm(at), surviving: () => survivingAlarm },
    timer: {
      set(milliseconds) {
        clearTimeout(timer);
        timer = milliseconds < Infinity ? setTimeout(tick, milliseconds) : null;
      },
    },
    sockets: {
      surviving: () => ctx.getWebSockets(),
      pingedAt: (socket) => ctx.getWebSocketAutoResponseTimestamp(socket as WebSocket)?.getTime() ?? 0,
    },
    world: () => ({ now: Date.now(), random: cryptoRandom }),
    log: (error, room) => logError(error, { room }),
  };
}

/** Some programs' socket libraries send an Origin unasked, so that alone is no proof. */
function isFromAPage({ headers }: Request): boolean {
  return headers.has("Origin") && /^Mozilla\//.test(headers.get("User-Agent") ?? "");
}
