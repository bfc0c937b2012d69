// Sees to it that a room is woken in time, for as few rows as can be. Setting the alarm writes one, and in production
// moving it earlier holds messages back. The timer costs neither, but keeps the room awake, so it is for short waits.
import { wakeAtApartFromGame } from "../room/apply.ts";
import { hostOf } from "../room/attendance/host.ts";
import { expiresAt } from "../room/lasting.ts";
import { seatOf } from "../room/members.ts";
import { modeOf } from "../room/modes/list.ts";
import { isPlayedApart, phaseOf, type Room } from "../room/room.ts";
import { type Connections, memberOn } from "./connections.ts";
import { HELLO_WITHIN, type Liveness } from "./liveness.ts";
import type { Ports } from "./ports.ts";
import type { Rules } from "./rules.ts";

/** A room in use is deleted up to this much after it expires, so that its alarm need not move with every change. */
const EXPIRY_SLACK = 10 * 60_000;
/** A look for a silent socket nearly always finds it alive, so one that comes this much too soon will do. */
const SILENCE_SLACK = 40_000;
/** Nearly everyone says hello within this, and then no alarm is set for them. */
const USUAL_HELLO = 2000;
/** A ping answers a probe without waking the room, so the room has to look. */
const LOOK_FOR_ANSWERS_EVERY = 250;

export class WakeUps {
  readonly #ports: Ports;
  readonly #rules: Rules;
  readonly #connections: Connections;
  readonly #liveness: Liveness;
  /** `null` when there is none, and `undefined` until we have asked what was set before the room slept. */
  #alarmAt: number | null | undefined;
  #timerAt = Infinity;

  constructor(ports: Ports, rules: Rules, connections: Connections, liveness: Liveness) {
    this.#ports = ports;
    this.#rules = rules;
    this.#connections = connections;
    this.#liveness = liveness;
  }

  /** None of the room's own deadlines is tried `notBefore`. The timer also runs out by `pacedAt`. */
  arm(room: Room, now: number, notBefore: number, pacedAt: number): void {
    const mode = modeOf(room);
    const awaited = mode.awaits(room);
    const isOnTimer = this.#ports.timer !== undefined && awaited.kind === "time" && awaited.brief === true;
    const strangers = this.#connections.all("stranger").map(({ openedAt }) => openedAt);
    const slowAfter = this.#ports.timer ? now - USUAL_HELLO : now;

    const hello = Math.min(...strangers.filter((at) => at <= slowAfter)) + HELLO_WITHIN;
    const deadline = isOnTimer ? wakeAtApartFromGame(room) : this.#rules.wakeAt(room);
    this.#armAlarm(room, { deadline, hello, notBefore: Math.max(notBefore, now + 1) }, now);

    const looksAt = this.#liveness.awaitsAnswers() ? now + LOOK_FOR_ANSWERS_EVERY : Infinity;
    const briefWaitEndsAt = isOnTimer ? Math.max(mode.timerEndsAt(room), notBefore) : Infinity;
    const usualHello = Math.min(...strangers.filter((at) => at > slowAfter)) + USUAL_HELLO;
    const next = Math.min(looksAt, briefWaitEndsAt, usualHello, pacedAt);
    // A timer that is already running may come early, and will then be set again.
    if (next < this.#timerAt || (next === Infinity && this.#timerAt < Infinity)) {
      this.#ports.timer?.set(Math.max(1, next - now));
      this.#timerAt = next;
    }
  }

  setAlarm(at: number): void {
    // It writes a row even to the time that it already has.
    if (at !== this.#knownAlarm()) this.#ports.alarm.set(at);
    this.#alarmAt = at;
  }

  alarmRang(): void {
    this.#alarmAt = null;
  }

  timerRanOut(): void {
    this.#timerAt = Infinity;
  }

  #armAlarm(
    room: Room,
    { deadline, hello, notBefore }: Record<"deadline" | "hello" | "notBefore", number>,
    now: number,
  ): void {
    const [expiry, silence] = [expiresAt(room), this.#silenceToWakeFor(room)];
    const own = deadline < expiry ? deadline : expiry + (this.#connections.isEmpty() ? 0 : EXPIRY_SLACK);
    const at = Math.max(Math.min(own, silence, hello), notBefore);

    // Each move puts the game's next deadline back. An alarm that comes early sets the next, which is one row for many
    // moves. An idle room has no moves to share that row between, and is not woken for nothing.
    const movesPutItBack =
      !isPlayedApart(room) &&
      (modeOf(room).timerEndsAt(room) < Infinity || (phaseOf(room) === "playing" && silence < Infinity));
    const soonest = movesPutItBack ? now : Math.min(expiry, silence - SILENCE_SLACK);
    const alarmAt = this.#knownAlarm() ?? 0;
    if (alarmAt <= now || alarmAt < soonest || alarmAt > at) this.setAlarm(at);
  }

  /**
   * When the last socket of the person whom others await will have been silent for too long. A page that waits wakes the
   * room with its heartbeats, for less than an alarm costs. So this is only for programs that cannot be probed.
   */
  #silenceToWakeFor(room: Room): number {
    const programs = this.#connections.all("member").filter(({ features }) => !features.includes("probe"));
    if (programs.length === 0 || isPlayedApart(room)) return Infinity;
    const awaited = modeOf(room).awaits(room);
    const person = awaited.kind === "move" ? seatOf(room, awaited.seat).holder : hostOf(room);
    const theirs = this.#connections.of(person);
    return theirs.length > 0 && programs.some((one) => memberOn(one) !== person)
      ? this.#liveness.allSilentAt(theirs)
      : Infinity;
  }

  #knownAlarm(): number | null {
    return this.#alarmAt === undefined ? (this.#ports.alarm.surviving?.() ?? null) : this.#alarmAt;
  }
}
