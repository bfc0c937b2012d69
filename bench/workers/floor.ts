// The least that a durable, timed room can do: one write, one alarm, one broadcast. It parses and checks nothing.
import { DurableObject } from "cloudflare:workers";

export class Room extends DurableObject {
  readonly #sockets = new Set(this.ctx.getWebSockets());
  /** Not the floor itself: a room by this name shows what the alarm costs. */
  readonly #setsAlarm = !this.ctx.id.name?.startsWith("no-alarm");

  override fetch(): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.ctx.acceptWebSocket(socket);
    this.#sockets.add(socket);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_sender: WebSocket, data: string | ArrayBuffer): void {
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
