import type { MemberId } from "../games/game.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import type { LastGameMessage } from "../protocol/server-messages.ts";
import { awaitedPerson, expiresAt } from "../room/apply.ts";
import { clearedGame, lastGameMessage } from "../room/last-game.ts";
import { activePerson, missEndsAt, runningMatch, timerEndsAt } from "../room/match.ts";
import { people } from "../room/members.ts";
import type { Change, Room, World } from "../room/room.ts";
import type { Connection, Connections } from "./connections.ts";
import { ReactionPace } from "./pace.ts";
import type { Ports } from "./ports.ts";
import type { Rules } from "./rules.ts";
import { Standings } from "./standings.ts";
import { loadClearedGame, saveClearedGame, saveRoom } from "./stored.ts";
import { WakeUps } from "./wake-ups.ts";

const RETRY_AFTER = 5000;

/** Keeps the store, the alarm and the sockets in step with a pure room. Every saved change goes through `commit`. */
export class Runner {
  readonly connections: Connections;
  readonly rules: Rules;
  readonly reactionPace = new ReactionPace();
  readonly #ports: Ports;
  readonly #standings: Standings;
  readonly #wakeUps: WakeUps;
  #room: Room;
  #justWoke = true;
  /** A deadline that threw is not tried again before this. */
  #retryAt = 0;
  #probesDueAt = Infinity;

  constructor(room: Room, connections: Connections, ports: Ports, rules: Rules) {
    this.#room = room;
    this.connections = connections;
    this.#ports = ports;
    this.rules = rules;
    this.#standings = new Standings(connections, Boolean(ports.timer), (now) => rules.standingsUpdate(this.#room, now));
    this.#wakeUps = new WakeUps(ports, rules, connections);
  }

  get room(): Room {
    return this.#room;
  }

  /** Save, send to all but the `excepted`, arm. Tells whether anything was sent. */
  commit(change: Change, now: number, excepted: Connection[] = []): boolean {
    if (change.room === this.#room) return false;
    // Everything that could throw comes first, so that a bug leaves the stored room as it was.
    const updates = this.rules.broadcast(this.#room, change, now);
    const cleared = clearedGame(this.#room, change.room);
    if (cleared) saveClearedGame(this.#ports.store, cleared);
    saveRoom(this.#ports.store, change.room, this.#room);
    this.#room = change.room;
    if (updates) this.connections.broadcast(updates, excepted);
    if (updates?.standings) this.#standings.changed(now);
    this.arm(now);
    return updates !== null;
  }

  /** Commits a change in which one member became another. Their tabs hear of it in one piece, with who they now are. */
  commitMove(change: Change, from: MemberId, to: MemberId, now: number): void {
    const tabs = this.connections.of(from);
    const update = this.rules.wholeUpdate(change.room, to, now);
    this.commit(change, now, tabs);
    for (const tab of tabs) {
      this.connections.identify(tab, { kind: "member", id: to }, tab.features);
      this.connections.send(tab, update);
    }
    this.arm(now);
  }

  /** Does whatever became due while nothing was running. It comes before any message, request or alarm. */
  catchUp(world: World): void {
    try {
      if (this.#justWoke) this.#wakeUp(world);
      this.#dropTheOverdue(world);
      if (world.now < this.#retryAt) return;
      this.#probeTheAwaited(world.now);
      this.commit(this.rules.applyTime(this.#room, world), world.now);
    } catch (error) {
      // Messages are still served, so the host can always take the room back to the lobby.
      this.log(error);
      this.#retryAt = world.now + RETRY_AFTER;
      this.#wakeUps.setAlarm(this.connections.all("member").length > 0 ? this.#retryAt : expiresAt(this.#room));
    }
  }

  ring(world: World): void {
    this.#wakeUps.alarmRang();
    this.catchUp(world);
    // An alarm that came early changed nothing, and so has not set the next.
    this.arm(world.now);
  }

  tick(world: World): void {
    this.#wakeUps.timerRanOut();
    this.#standings.sendIfDue(world.now);
    const probesAreDue = world.now >= this.#probesDueAt;
    if (probesAreDue) this.#probesDueAt = Infinity;
    if (missEndsAt(this.#room) < Infinity || probesAreDue) this.catchUp(world);
    this.arm(world.now);
  }

  /** A newcomer may be someone whose phone has died, and who can claim their seat only once it is known to be empty. */
  probeQuietMembers(now: number): void {
    this.connections.probeTheQuiet(this.connections.all("member"), now);
    this.#probesDueAt = this.connections.answersDueAt(now);
  }

  noticeDrops(world: World): void {
    this.commit(this.rules.applyDrops(this.#room, this.connections.connectedMembers(), world), world.now);
  }

  closeSocketsOfTheDeparted(now: number): void {
    for (const { id, presence } of people(this.#room)) {
      if (presence.kind !== "left" && presence.kind !== "removed") continue;
      const reason = presence.kind === "left" ? "You left." : "The host removed you.";
      for (const { socket } of this.connections.of(id)) this.connections.close(socket, CLOSE[presence.kind], reason);
    }
    this.arm(now);
  }

  lastGame(viewer: MemberId | null): LastGameMessage | null {
    return lastGameMessage(this.#room, () => loadClearedGame(this.#ports.store), viewer);
  }

  /** Something is due, and threw when it was last tried. */
  isStuck(now: number): boolean {
    return now < this.#retryAt && this.rules.wakeAt(this.#room) <= now;
  }

  log(error: unknown): void {
    this.#ports.log(error, this.#room.code);
  }

  arm(now: number): void {
    this.#wakeUps.arm(this.#room, now, this.#retryAt);
    this.#setTimer(now);
  }

  #setTimer(now: number): void {
    const endOfMiss = Math.max(missEndsAt(this.#room), this.#retryAt);
    this.#wakeUps.setTimer(Math.min(endOfMiss, this.#standings.dueAt, this.#probesDueAt), now);
  }

  #wakeUp(world: World): void {
    this.#justWoke = false;
    // A restart closes sockets without a word, so the ones that are still here are the only evidence.
    if (this.connections.isEmpty()) this.commit(this.rules.applyOutage(this.#room, world), world.now);
    this.noticeDrops(world);
    this.#setTimer(world.now);
  }

  /** Each person is dropped as of when their last socket was lost, so a vanished phone gets no second grace. */
  #dropTheOverdue(world: World): void {
    const lost = this.connections.closeOverdue(world.now).sort((one, other) => one.lostAt - other.lostAt);
    for (const [index, { member, lostAt }] of lost.entries()) {
      if (!member) continue;
      const connected = this.connections.connectedMembers();
      for (const later of lost.slice(index + 1)) if (later.member) connected.add(later.member);
      this.commit(this.rules.applyDrops(this.#room, connected, { ...world, now: lostAt }), world.now);
    }
  }

  #probeTheAwaited(now: number): void {
    const { connections } = this;
    const match = runningMatch(this.#room);
    // The clock is about to play for them. If they have vanished, that is known before it would play again.
    if (match?.timer.kind === "clock" && now >= timerEndsAt(this.#room)) {
      connections.probe(connections.of(activePerson(this.#room, match)), now);
    } else connections.probeTheQuiet(connections.of(awaitedPerson(this.#room)), now);
  }
}
