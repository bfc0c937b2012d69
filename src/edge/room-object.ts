import { DurableObject } from "cloudflare:workers";
import { Connections } from "../live/connections.ts";
import { cryptoRandom } from "../live/crypto-random.ts";
import { LiveRoom } from "../live/live-room.ts";
import type { Ports } from "../live/ports.ts";
import type { Request } from "../live/requests.ts";
import type { NewRoom } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { RoomSummary } from "../protocol/server-messages.ts";
import type { Env } from "./env.ts";
import { isDayUsedUp, logError } from "./errors.ts";
import { storeIn } from "./store.ts";

/** Reading may still work, and until it next tries to write, a room would seem to be open. */
const STAYS_SHUT_FOR = 60_000;

/**
 * Updates are small, and alike enough to compress a hundredfold. The network's buffers would then hide a client that has
 * stopped reading behind half a gigabyte of them. The runtime agrees to no extension if it is given one that it does not
 * know. `npm run deploy` also passes Cloudflare's own flag for this, which the local proxies ignore.
 */
const UNCOMPRESSED = { "Sec-WebSocket-Extensions": "none" };

/** A live room on the edge. It may hibernate between any two events, and is then made again. */
export class RoomObject extends DurableObject<Env> {
  readonly #ports: Ports = portsOf(this.ctx, () => this.tick());
  /** It is made at the first event, where a store that refuses to be read can be told from a bug. */
  #live: LiveRoom | null = null;
  /** Set when the free plan's day, or the account's spending cap, is used up. */
  #shut: { error: unknown; until: number } | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Tells whether the code was free. */
  create(code: string, room: NewRoom): boolean {
    return this.#run((live) => live.create(code, room));
  }

  summary(code: string): RoomSummary | null {
    return this.#runFor(code, (live) => live.summary());
  }

  /** An answer goes as JSON, which the worker can pass on unread. */
  request(code: string, request: Request): string | Refusal | null {
    const answer = this.#runFor(code, (live) => live.request(request));
    return answer && (answer.type === "refused" ? answer : JSON.stringify(answer));
  }

  /** Tells whether there was a room. It is never opened, so that one which cannot be read goes too. */
  erase(): boolean {
    const [row] = this.ctx.storage.kv.list({ limit: 1 });
    if (!row) return false;
    const { sockets, timer, store } = this.#ports;
    const connections = new Connections(sockets);
    connections.closeAll(connections.all(), CLOSE.noSuchRoom, "This room was deleted.");
    timer?.set(Infinity);
    store.clear();
    this.#live = null;
    return true;
  }

  override fetch({ headers }: { headers: Headers }): Response {
    const { 0: webSocket, 1: ours } = new WebSocketPair();
    const accept = () => {
      this.ctx.acceptWebSocket(ours);
      return ours;
    };
    const isRoom = this.#runFor(headers.get("Room-Code") ?? "", (live) => live.connect(accept));
    return new Response(null, isRoom ? { status: 101, webSocket, headers: UNCOMPRESSED } : { status: 404 });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#run((live) => live.hear(socket, data));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#run((live) => live.hangUp(socket));
  }

  override webSocketError(socket: WebSocket): void {
    this.#run((live) => live.hangUp(socket, 1011));
  }

  override alarm(): void {
    this.#run((live) => live.ring());
  }

  tick(): void {
    this.#run((live) => live.tick());
  }

  /** Every way in from outside goes through this. */
  #runFor<Result>(code: string, happen: (live: LiveRoom) => Result): Result | null {
    return this.#run((live) => (live.isOpenedBy(code) ? happen(live) : null));
  }

  #run<Result>(happen: (live: LiveRoom) => Result): Result {
    if (this.#shut && Date.now() < this.#shut.until) throw this.#shut.error;
    try {
      this.#live ??= new LiveRoom(this.#ports);
      return happen(this.#live);
    } catch (error) {
      if (isDayUsedUp(error)) {
        this.#live?.sendEveryoneAway();
        this.#live = null;
        this.#shut = { error, until: Date.now() + STAYS_SHUT_FOR };
      }
      throw error;
    }
  }
}

/** The runtime holds back every outgoing message until earlier writes are durable, so none is awaited. */
function portsOf(ctx: DurableObjectState, tick: () => void): Ports {
  const { storage } = ctx;
  let timer: ReturnType<typeof setTimeout> | null = null;
  let survivingAlarm: number | null = null;
  ctx.blockConcurrencyWhile(async () => {
    // If reads are refused, the first event finds that out. Throwing here would only reset the object, unexplained.
    survivingAlarm = await storage.getAlarm().catch(() => null);
  });
  return {
    store: storeIn(storage),
    alarm: {
      set(at) {
        void storage.setAlarm(at);
        survivingAlarm = at;
      },
      surviving: () => survivingAlarm,
    },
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
    log(error, room) {
      if (isDayUsedUp(error)) throw error;
      logError(error, { room });
    },
  };
}
