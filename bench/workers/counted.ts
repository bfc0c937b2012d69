// The real worker and room, with a count kept around every way in. Nothing is timed on this one.

import type { Env } from "../../src/edge/env.ts";
import app, { Room as RealRoom } from "../../src/edge/worker.ts";
import type { NewRoom } from "../../src/protocol/client-messages.ts";
import type { RoomSummary } from "../../src/protocol/server-messages.ts";
import { emptyTally, type Tally } from "../tally.ts";

// A local workerd runs the worker and its objects in one isolate, so these outlive a hibernation.
const tallies = new Map<string, Tally>();
const requestsByAddress = new Map<string, number>();

export class Room extends RealRoom {
  protected readonly tally = tallies.get(this.ctx.id.toString()) ?? emptyTally();
  #rowsCounted = 0;
  #stored = this.#readStored();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    tallies.set(ctx.id.toString(), this.tally);
    this.tally.wakeUps++;
  }

  override create(code: string, newRoom: NewRoom): boolean {
    return this.#counted("objectRequests", super.create(code, newRoom));
  }

  override summary(): RoomSummary | null {
    return this.#counted("objectRequests", super.summary());
  }

  override fetch(): Response {
    return this.#counted("objectRequests", super.fetch());
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.#counted("messages", super.webSocketMessage(socket, data));
  }

  override webSocketClose(socket: WebSocket): void {
    this.#counted("messages", super.webSocketClose(socket));
  }

  override async alarm(): Promise<void> {
    const { changes } = this.tally;
    this.#counted("alarms", await super.alarm());
    if (this.tally.changes === changes) this.tally.idleAlarms++;
  }

  override tick(): void {
    this.#counted(null, super.tick());
  }

  #counted<Result>(event: keyof Tally | null, result: Result): Result {
    // SQLite's own count since the database was opened, which takes in the runtime's row for the alarm.
    const { rows } = this.ctx.storage.sql.exec<{ rows: number }>("SELECT total_changes() AS rows").one();
    const stored = this.#readStored();
    if (event) this.tally[event]++;
    this.tally.rows += rows - this.#rowsCounted;
    this.tally.changes += Number(stored !== this.#stored);
    this.tally.storedBytes = stored.length;
    this.#rowsCounted = rows;
    this.#stored = stored;
    return result;
  }

  #readStored(): string {
    const { storage } = this.ctx;
    return JSON.stringify([...storage.kv.list()]);
  }
}

export default {
  fetch(request, env, ctx) {
    const address = request.headers.get("CF-Connecting-IP") ?? "";
    const workerRequests = requestsByAddress.get(address) ?? 0;
    const code = /^\/api\/tally\/(\w+)$/.exec(new URL(request.url).pathname)?.[1];
    if (code)
      return Response.json({ ...emptyTally(), ...tallies.get(`${env.ROOMS.idFromName(code)}`), workerRequests });
    requestsByAddress.set(address, workerRequests + 1);
    return app.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
