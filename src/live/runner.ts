import type { MemberId } from "../games/game.ts";
import { CLOSE, KNOCK_AGAIN, SEAT_TAKEN } from "../protocol/close-codes.ts";
import { expiresAt } from "../room/lasting.ts";
import { findMember, isConnected, people } from "../room/members.ts";
import type { Change, Room, World } from "../room/room.ts";
import { type Connection, type Connections, memberOn } from "./connections.ts";
import { Door } from "./door.ts";
import { Liveness } from "./liveness.ts";
import { Outages } from "./outages.ts";
import { PacedUpdates } from "./paced-updates.ts";
import type { Ports } from "./ports.ts";
import { RelayLimits } from "./rate-limits.ts";
import type { Rules } from "./rules.ts";
import type { RoomStore } from "./stored.ts";
import { WakeUps } from "./wake-ups.ts";

const RETRY_AFTER = 5000;

/** Keeps the store, the alarm and the sockets in step with a pure room. An event is `catchUp`, any `commit`s, and `arm`. */
export class Runner {
  readonly connections: Connections;
  readonly rules: Rules;
  readonly door: Door;
  readonly relayLimits = new RelayLimits();
  readonly #ports: Ports;
  readonly #store: RoomStore;
  readonly #liveness: Liveness;
  readonly #outages: Outages;
  readonly #paced: PacedUpdates;
  readonly #wakeUps: WakeUps;
  #room: Room;
  #justWoke = true;
  /** A deadline that threw is not tried again before this. */
  #retryAt = 0;
  /** What is due waits for the answer to a probe, until this at the latest. */
  #doubtUntil = 0;

  constructor(room: Room, store: RoomStore, connections: Connections, ports: Ports, rules: Rules) {
    this.#room = room;
    this.#store = store;
    this.connections = connections;
    this.#ports = ports;
    this.rules = rules;
    this.door = new Door(connections);
    this.#liveness = new Liveness(connections, ports.sockets);
    this.#outages = new Outages(connections, this.#liveness);
    this.#paced = new PacedUpdates(connections, Boolean(ports.timer), (now) => rules.pacedUpdate(this.#room, now));
    this.#wakeUps = new WakeUps(ports, rules, connections, this.#liveness);
  }

  get room(): Room {
    return this.#room;
  }

  /** Does whatever became due while nothing was running. A connection that has just been `heard` is noted on the way. */
  catchUp(world: World, heard?: Connection): void {
    const { now } = world;
    try {
      this.#noticeOutage(world);
      this.#noticeSilences(world);
      if (heard) this.connections.update(heard, { heardAt: now });
      this.noticePresence(world);
      this.#doubtUntil = this.#outages.doubtUntil(this.#room, now) ?? 0;
      if (now >= Math.max(this.#retryAt, this.#doubtUntil)) this.commit(this.rules.applyTime(this.#room, world), now);
    } catch (error) {
      // Messages are still served, so the owner can always take the room back to the lobby.
      this.log(error);
      this.#retryAt = now + RETRY_AFTER;
    }
  }

  /** Saves a change, and then sends it to all but the `excepted`. Tells whether anything was sent. */
  commit(change: Change, now: number, excepted: Connection[] = []): boolean {
    const before = this.#room;
    if (change.room === before) return false;
    // Everything that could throw comes first, so that a bug leaves the stored room as it was.
    const updates = this.rules.broadcast(before, change, now);
    this.#room = this.#store.save(change.room, before);
    if (before.members !== change.room.members) {
      this.#closeTheReplaced(before, excepted);
      this.#closeThoseWho("removed", excepted);
    }
    if (updates) this.connections.broadcast(updates, excepted);
    if (updates?.paced) this.#paced.changed(now);
    if (before.members !== change.room.members || before.watchPass !== change.room.watchPass)
      this.#closeTheShutOut(before, excepted);
    return updates !== null;
  }

  /** Commits a change that makes these connections someone else. Each hears of it in one whole update, with who it now is. */
  commitAs(member: MemberId, connections: Connection[], change: Change, now: number, features?: string[]): void {
    const update = this.rules.wholeUpdate(change.room, member, now);
    this.commit(change, now, connections);
    for (const connection of connections) {
      this.connections.identify(connection, { kind: "member", id: member }, features);
      this.connections.send(connection, update);
    }
  }

  /** Ends every event: the host learns who is at the door, and the next wake-up is set. */
  arm(now: number): void {
    if (now < this.#retryAt && this.connections.all("member").length === 0) {
      // Nobody is waiting, so a deadline that throws is not tried every few seconds for a day.
      this.#wakeUps.setAlarm(expiresAt(this.#room));
      return;
    }
    try {
      this.door.tellHosts(this.#room);
      this.#wakeUps.arm(this.#room, now, Math.max(this.#retryAt, this.#doubtUntil), this.#paced.dueAt);
    } catch (error) {
      this.log(error);
      this.#wakeUps.setAlarm(now + RETRY_AFTER);
    }
  }

  alarmRang(): void {
    this.#wakeUps.alarmRang();
  }

  timerRanOut(now: number): void {
    this.#wakeUps.timerRanOut();
    this.#paced.sendIfDue(now);
  }

  noticePresence(world: World): void {
    this.commit(this.rules.applyPresence(this.#room, this.#liveness.sweep(world.now), world), world.now);
  }

  /** Something is due, and threw when it was last tried. */
  isStuck(now: number): boolean {
    return now < this.#retryAt && this.rules.wakeAt(this.#room) <= now;
  }

  log(error: unknown): void {
    this.#ports.log(error, this.#room.code);
  }

  #noticeOutage(world: World): void {
    // A restart closes sockets without a word, so all that shows of it is a room that wakes with none.
    const hasRestarted = this.#justWoke && this.connections.isEmpty();
    this.#justWoke = false;
    const since = hasRestarted ? this.#room.lastActivity : this.#outages.since(this.#room, world.now);
    if (since === null) return;
    this.commit(this.rules.applyOutage(this.#room, since, world), world.now);
    this.#liveness.doubt(this.connections.all("member"), world.now);
  }

  #noticeSilences(world: World): void {
    const lostAt = this.#outages.silences(this.#room, world.now);
    if (lostAt.size === 0) return;
    const others = people(this.#room).filter((person) => isConnected(person) && !lostAt.has(person.id));
    const heard = { connected: new Set(others.map(({ id }) => id)), lostAt };
    this.commit(this.rules.applyPresence(this.#room, heard, world), world.now);
    for (const member of lostAt.keys()) this.#liveness.doubt(this.connections.of(member), world.now);
  }

  /** A device whose seat has gone to another must not hear of the change as if it still sat there. */
  #closeTheReplaced(before: Room, excepted: Connection[]): void {
    const replaced = this.connections.all("member").filter((connection) => {
      const [was, is] = [before, this.#room].map((room) => findMember(room, memberOn(connection)));
      return (
        was?.kind === "person" && (is?.kind !== "person" || was.token !== is.token) && !excepted.includes(connection)
      );
    });
    this.connections.closeAll(replaced, CLOSE.replaced, SEAT_TAKEN);
  }

  /** Closes the connections of whoever a change has put out of the room. */
  #closeTheShutOut(before: Room, excepted: Connection[]): void {
    const { connections } = this;
    if (before.watchPass !== this.#room.watchPass) {
      const reason = this.#room.photos && !before.photos ? KNOCK_AGAIN : "The host sent the watchers away.";
      connections.closeAll(connections.all("watcher"), CLOSE.removed, reason);
    }
    this.#closeThoseWho("left", excepted);
  }

  /** Someone who is removed goes before the update, in which their device would find itself with no name. */
  #closeThoseWho(went: "left" | "removed", excepted: Connection[]): void {
    const gone = this.connections.all("member").filter((connection) => {
      const member = findMember(this.#room, memberOn(connection));
      return member?.kind === "person" && member.presence.kind === went && !excepted.includes(connection);
    });
    this.connections.closeAll(gone, CLOSE[went], went === "left" ? "You left." : "The host removed you.");
  }
}
