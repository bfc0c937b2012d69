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
import { Pace } from "./pace.ts";
import type { Ports, Socket } from "./ports.ts";
import { RULES, type Rules } from "./rules.ts";
import { Runner } from "./runner.ts";
import { loadRoom, saveRoom } from "./stored.ts";

const TOO_FAST = refuse("too-fast", "too-many-messages");

/**
 * One room, with a method for each thing that can happen to it. It awaits nothing, so no two events
 * interleave, and between any two it may be thrown away and made again from its store and its sockets.
 */
export class LiveRoom {
  readonly #ports: Ports;
  readonly #rules: Rules;
  readonly #connections: Connections;
  readonly #pace = new Pace();
  /** `null` while there is no room. Nothing is written then, so a wrong code costs nothing. */
  #runner: Runner | null;

  /** Throws if what is stored cannot be read, and leaves it as it is. */
  constructor(ports: Ports, rules = RULES) {
    this.#ports = ports;
    this.#rules = rules;
    this.#connections = new Connections(ports.sockets);
    try {
      const room = loadRoom(ports.store, ports.world());
      this.#runner = room && new Runner(room, this.#connections, ports, rules);
    } catch (error) {
      // Their pings would go on being answered, and they would never learn that nobody is listening.
      this.#connections.closeAll(CLOSE.trouble, "This room cannot be opened.");
      throw error;
    }
  }

  /** Tells whether the place was free. */
  create(code: string, { game, token }: NewRoom): boolean {
    if (this.#runner) return false;
    const { now } = this.#ports.world();
    const room = newRoom(code, game, token, now);
    saveRoom(this.#ports.store, room);
    this.#runner = new Runner(room, this.#connections, this.#ports, this.#rules);
    this.#runner.arm(now);
    return true;
  }

  /** `null` if there is no room. */
  summary(): RoomSummary | null {
    const world = this.#ports.world();
    const runner = this.#unlessExpired(world);
    runner?.catchUp(world);
    return runner && summary(runner.room);
  }

  /** Tells whether there is a room. Only then is `open` called, for the new socket. */
  connect(open: () => Socket): boolean {
    const world = this.#ports.world();
    const runner = this.#unlessExpired(world);
    if (!runner) return false;
    runner.catchUp(world);
    this.#connections.accept(open(), world.now);
    runner.arm(world.now);
    return true;
  }

  hear(socket: Socket, data: string | ArrayBuffer): void {
    const world = this.#ports.world();
    const runner = this.#unlessExpired(world);
    const connection = this.#connections.hear(socket, world.now);
    if (!runner || !connection) return;
    const pace = this.#pace.judge(connection, world.now);
    if (isTooLarge(data)) {
      this.hangUp(socket, CLOSE.tooLarge, `A message may have at most ${LIMITS.bytes} bytes.`);
    } else if (pace === "flood") {
      this.hangUp(socket, CLOSE.flood, "Too many messages.");
    } else {
      const { ref, message } = readMessage(data, runner.room.game);
      const replies = pace === "too-fast" ? [TOO_FAST] : answer(runner, connection, message, world);
      for (const reply of replies)
        this.#connections.send(connection, reply.type === "refused" ? { ...reply, ref } : reply);
      if (replies[0] === NO_ROOM_TO_WATCH) this.#connections.close(socket, CLOSE.full, NO_ROOM_TO_WATCH.message);
    }
  }

  /** Also for a socket that the other end has closed. */
  hangUp(socket: Socket, code = 1000, reason = ""): void {
    const world = this.#ports.world();
    const runner = this.#unlessExpired(world);
    runner?.catchUp(world);
    this.#connections.close(socket, code, reason);
    runner?.noticeDrops(world);
    runner?.arm(world.now);
  }

  /** The alarm has gone off. */
  ring(): void {
    const world = this.#ports.world();
    this.#unlessExpired(world)?.ring(world);
  }

  /** The timer has run out. */
  tick(): void {
    const world = this.#ports.world();
    this.#unlessExpired(world)?.tick(world);
  }

  /** For when the store cannot be used. A live room that is made later takes it for a restart. */
  sendEveryoneAway(): void {
    this.#connections.closeAll(CLOSE.trouble, "This room cannot be saved.");
  }

  /** Every event asks, since the last alarm may have been lost. */
  #unlessExpired({ now }: World): Runner | null {
    if (!this.#runner || now < expiresAt(this.#runner.room)) return this.#runner;
    this.#runner = null;
    this.#connections.closeAll(CLOSE.noSuchRoom, "This room has expired.");
    this.#ports.store.clear();
    return null;
  }
}
