import type { NewRoom } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isTooLarge, readMessage } from "../protocol/read-message.ts";
import { refuse } from "../protocol/refusals.ts";
import type { RequestAnswer } from "../protocol/requests.ts";
import type { RoomSummary, ServerMessage } from "../protocol/server-messages.ts";
import { expiresAt, isOpenedBy } from "../room/lasting.ts";
import { newRoom, type World } from "../room/room.ts";
import { summary } from "../room/views.ts";
import { answer } from "./answer.ts";
import { type Connection, Connections, isOutside } from "./connections.ts";
import type { Ports, Socket } from "./ports.ts";
import { MessageLimits } from "./rate-limits.ts";
import { answerRequest, type Request } from "./requests.ts";
import { RULES, type Rules } from "./rules.ts";
import { Runner } from "./runner.ts";
import { RoomStore } from "./stored.ts";

const TOO_FAST = refuse("too-fast", "too-many-messages");

/**
 * One room, with a method for each thing that can happen to it. It awaits nothing, so no two events
 * interleave, and between any two it may be thrown away and made again from its store and its sockets.
 */
export class LiveRoom {
  readonly #ports: Ports;
  readonly #rules: Rules;
  readonly #connections: Connections;
  readonly #messageLimits = new MessageLimits();
  /** `null` while there is no room. Nothing is written then, so a wrong code costs nothing. */
  #runner: Runner | null;

  /** Throws if what is stored cannot be read, and leaves it as it is. */
  constructor(ports: Ports, rules = RULES) {
    this.#ports = ports;
    this.#rules = rules;
    this.#connections = new Connections(ports.sockets);
    try {
      const store = new RoomStore(ports.store);
      const room = store.load(ports.world());
      this.#runner = room && new Runner(room, store, this.#connections, ports, rules);
    } catch (error) {
      // Their pings would go on being answered, and they would never learn that nobody is listening.
      this.sendEveryoneAway();
      throw error;
    }
  }

  /** Tells whether the place was free. */
  create(longCode: string, { game, token }: NewRoom): boolean {
    if (this.#runner) return false;
    const [world, store] = [this.#ports.world(), new RoomStore(this.#ports.store)];
    const room = store.save(newRoom(longCode, game, token, world));
    this.#runner = new Runner(room, store, this.#connections, this.#ports, this.#rules);
    this.#runner.arm(world.now);
    return true;
  }

  /** Whoever asks with a code that does not open it must be answered as if there were no room. */
  isOpenedBy(code: string): boolean {
    return this.#runner !== null && isOpenedBy(this.#runner.room, code, this.#ports.world().now);
  }

  /** `null` if there is no room. */
  summary(): RoomSummary | null {
    return this.#handle((runner, world) => {
      runner.catchUp(world);
      return summary(runner.room);
    });
  }

  /** `null` if there is no room. */
  request(request: Request): RequestAnswer | null {
    return this.#handle((runner, world) => {
      runner.catchUp(world);
      return answerRequest(runner, request, world);
    });
  }

  /** Tells whether there is a room. Only then is `open` called, for the new socket. */
  connect(open: () => Socket): boolean {
    const accepted = this.#handle((runner, world) => {
      runner.catchUp(world);
      this.#connections.accept(open(), world.now);
      return true;
    });
    return accepted ?? false;
  }

  hear(socket: Socket, data: string | ArrayBuffer): void {
    this.#handle((runner, world) => {
      runner.catchUp(world, this.#connections.on(socket));
      // Catching up may have closed this very connection, as when it took too long to say hello.
      const connection = this.#connections.on(socket);
      if (connection) this.#read(runner, connection, data, world);
    });
  }

  /** The other end has closed a socket, or it has failed. */
  hangUp(socket: Socket, code = 1000): void {
    this.#handle((runner, world) => {
      runner.catchUp(world);
      this.#connections.close(socket, code, "");
      runner.noticePresence(world);
    });
  }

  /** The alarm has gone off. */
  ring(): void {
    this.#handle((runner, world) => {
      runner.alarmRang();
      runner.catchUp(world);
    });
  }

  /** The timer has run out. */
  tick(): void {
    this.#handle((runner, world) => {
      runner.timerRanOut(world.now);
      runner.catchUp(world);
    });
  }

  /** For when the store cannot be used. A live room that is made later takes it for a restart. */
  sendEveryoneAway(): void {
    this.#connections.closeAll(this.#connections.all(), CLOSE.trouble, "This room cannot be opened or saved.");
  }

  /** Every event first asks whether the room has expired, since the last alarm may have been lost. */
  #handle<Result>(event: (runner: Runner, world: World) => Result): Result | null {
    const [runner, world] = [this.#runner, this.#ports.world()];
    if (!runner || this.#expire(runner, world)) return null;
    const result = event(runner, world);
    // Its owner may just have deleted it.
    if (!this.#expire(runner, world)) runner.arm(world.now);
    return result;
  }

  /** Tells whether the room's time was up. */
  #expire({ room }: Runner, { now }: World): boolean {
    if (now < expiresAt(room)) return false;
    this.#runner = null;
    this.#connections.closeAll(this.#connections.all(), CLOSE.noSuchRoom, "This room has expired, or was deleted.");
    this.#ports.store.clear();
    return true;
  }

  #read(runner: Runner, connection: Connection, data: string | ArrayBuffer, world: World): void {
    const close = (code: number, reason: string) => {
      this.#connections.close(connection.socket, code, reason);
      runner.noticePresence(world);
    };
    const pace = this.#messageLimits.judge(connection, world.now);
    if (isTooLarge(data)) close(CLOSE.tooLarge, `A message may have at most ${LIMITS.bytes} bytes.`);
    else if (pace === "flood") close(CLOSE.flood, "Too many messages.");
    else {
      const { ref, message } = readMessage(data, runner.room.game);
      const heeded = pace === "too-fast" ? TOO_FAST : message;
      const replies: ServerMessage[] = heeded.type === "refused" ? [heeded] : answer(runner, connection, heeded, world);
      for (const reply of replies)
        this.#connections.send(connection, reply.type === "refused" ? { ...reply, ref } : reply);
      const [first] = replies;
      if (isOutside(connection) && first?.type === "refused" && first.code === "too-many-watchers")
        close(CLOSE.full, first.message);
    }
  }
}
