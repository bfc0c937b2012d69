import { DurableObject } from "cloudflare:workers";
import type { NewRoom } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isTooLarge, readMessage } from "../protocol/read-message.ts";
import { refuse } from "../protocol/refusals.ts";
import type { RoomSummary } from "../protocol/server-messages.ts";
import { expiresAt } from "../room/apply.ts";
import { newRoom, type World } from "../room/room.ts";
import { summary } from "../room/views.ts";
import { answer, NO_ROOM_TO_WATCH } from "./answer.ts";
import { Connections } from "./connections.ts";
import { cryptoRandom } from "./crypto-random.ts";
import type { Env } from "./env.ts";
import { LiveRoom } from "./live-room.ts";
import { Pace } from "./pace.ts";
import { loadRoom, saveRoom } from "./stored.ts";

const TOO_FAST = refuse("too-fast", "too-many-messages");

/**
 * One room. It holds no timer and awaits nothing, so it may hibernate between any two events, and no two events
 * ever interleave. What it needs on waking is in its storage and in its sockets' attachments.
 */
export class RoomObject extends DurableObject<Env> {
  readonly #connections = new Connections(this.ctx);
  readonly #pace = new Pace();
  /** `null` for a code that no room has. Such an object writes nothing, and so costs nothing. */
  #live: LiveRoom | null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    const room = loadRoom(ctx.storage);
    this.#live = room && new LiveRoom(room, ctx.storage, this.#connections);
  }

  /** Tells whether the code was free. */
  create(code: string, { game, token }: NewRoom): boolean {
    if (this.#live) return false;
    const room = newRoom(code, game, token, Date.now());
    saveRoom(this.ctx.storage, room);
    this.#live = new LiveRoom(room, this.ctx.storage, this.#connections);
    this.#live.arm(Date.now());
    return true;
  }

  summary(): RoomSummary | null {
    this.#live?.catchUp(worldNow());
    return this.#live && summary(this.#live.room);
  }

  override fetch(): Response {
    if (!this.#live) return new Response(null, { status: 404 });
    const world = worldNow();
    this.#live.catchUp(world);
    const webSocket = this.#connections.accept(world.now);
    this.#live.arm(world.now);
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const world = worldNow();
    const connection = this.#connections.hear(socket, world.now);
    if (!this.#live || !connection) return;
    const pace = this.#pace.judge(connection, world.now);
    if (isTooLarge(data)) {
      this.#hangUp(socket, CLOSE.tooLarge, `A message may have at most ${LIMITS.bytes} bytes.`);
    } else if (pace === "flood") {
      this.#hangUp(socket, CLOSE.flood, "Too many messages.");
    } else {
      const { ref, message } = readMessage(data, this.#live.room.game);
      const replies = pace === "too-fast" ? [TOO_FAST] : answer(this.#live, connection, message, world);
      for (const reply of replies)
        this.#connections.send(connection, reply.type === "refused" ? { ...reply, ref } : reply);
      if (replies[0] === NO_ROOM_TO_WATCH) this.#connections.close(socket, CLOSE.full, NO_ROOM_TO_WATCH.message);
    }
  }

  override webSocketClose(socket: WebSocket): void {
    this.#hangUp(socket, 1000, "");
  }

  override webSocketError(socket: WebSocket): void {
    this.#hangUp(socket, 1011, "");
  }

  override async alarm(): Promise<void> {
    if (!this.#live) return;
    if (Date.now() < expiresAt(this.#live.room)) return this.#live.onAlarm(worldNow());
    this.#live = null;
    for (const { socket } of this.#connections.all())
      this.#connections.close(socket, CLOSE.noSuchRoom, "This room has expired.");
    await this.ctx.storage.deleteAll();
  }

  #hangUp(socket: WebSocket, code: number, reason: string): void {
    const world = worldNow();
    this.#live?.catchUp(world);
    this.#connections.close(socket, code, reason);
    this.#live?.noticeDrops(world);
  }
}

function worldNow(): World {
  return { now: Date.now(), random: cryptoRandom };
}
