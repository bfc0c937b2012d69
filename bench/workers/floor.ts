// The least that a durable, timed room can do: one write, one alarm, one broadcast. It parses and checks nothing.
import { DurableObject } from "cloudflare:workers";

export class Room extends DurableObject {
  readonly #sockets = new Set(this.ctx.getWebSockets());
  readonly #setsAlarm = this.ctx.id.name?.startsWith("alarm");
  /** The least that a race can do is to write the sender's own row, and answer them. */
  readonly #isRace = this.ctx.id.name?.startsWith("race");

  override fetch(): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.ctx.acceptWebSocket(socket);
    socket.serializeAttachment(`board-${this.#sockets.size}`);
    this.#sockets.add(socket);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(sender: WebSocket, data: string): void {
    if (data.includes("heartbeat")) return;
    if (this.#isRace) {
      this.ctx.storage.kv.put(sender.deserializeAttachment(), data);
      sender.send(data);
      return;
    }
    this.ctx.storage.kv.put("room", data);
    if (this.#setsAlarm) void this.ctx.storage.setAlarm(Date.now() + 30_000);
    for (const socket of this.#sockets) socket.send(data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.delete(socket);
  }

  override alarm(): void {}
}

export default {
  fetch(request, { ROOMS }) {
    const [, , , code = ""] = new URL(request.url).pathname.split("/");
    return ROOMS.getByName(code).fetch(request);
  },
} satisfies ExportedHandler<{ ROOMS: DurableObjectNamespace }>;
