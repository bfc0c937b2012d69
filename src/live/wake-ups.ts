// Sees to it that a room is woken in time, for as few rows as can be. Setting the alarm writes one, and in production
// moving it earlier holds messages back. The timer costs neither, but keeps the room awake, so it is for short waits.
import { awaitedPerson, expiresAt } from "../room/apply.ts";
import { missEndsAt, runningMatch } from "../room/match.ts";
import { playIn } from "../room/play.ts";
import type { Room } from "../room/room.ts";
import type { Connections } from "./connections.ts";
import type { Ports } from "./ports.ts";
import type { Rules } from "./rules.ts";

/** A room in use is deleted up to this much after it expires, so that its alarm need not move with every change. */
const EXPIRY_SLACK = 10 * 60_000;
/** A look for a silent socket nearly always finds it alive, so one that comes this much too soon will do. */
const SILENCE_SLACK = 40_000;
/** Nearly everyone says hello within this, and then no alarm is set for them. */
const USUAL_HELLO = 2000;

export class WakeUps {
  readonly #ports: Ports;
  readonly #rules: Rules;
  readonly #connections: Connections;
  /** `null` when there is none, and `undefined` until we have asked what was set before the room slept. */
  #alarmAt: number | null | undefined;
  #timerAt = Infinity;

  constructor(ports: Ports, rules: Rules, connections: Connections) {
    this.#ports = ports;
    this.#rules = rules;
    this.#connections = connections;
  }

  /** Nothing is tried `notBefore`. */
  arm(room: Room, now: number, notBefore: number): void {
    const connections = this.#connections;
    // The timer ends a miss, so the alarm stays where the clock left it.
    const isOnTimer = this.#ports.timer && missEndsAt(room) < Infinity;
    const deadline = this.#rules.wakeAt(isOnTimer ? { ...room, stage: { kind: "table" } } : room);
    const expiry = expiresAt(room);
    const silence = connections.silenceToWakeFor(awaitedPerson(room));
    const hello = connections.helloDueAt(this.#ports.timer ? now - USUAL_HELLO : now);
    const own = deadline < expiry ? deadline : expiry + (connections.isEmpty() ? 0 : EXPIRY_SLACK);
    const at = Math.max(Math.min(own, silence, hello), notBefore, now + 1);

    // Each move puts the game's next deadline back. An alarm that comes early sets the next, which is one row for many
    // moves. An idle room has no moves to share that row between, and is not woken for nothing.
    const movesPutItBack = playIn(room).timerEndsAt(room) < Infinity || (runningMatch(room) && silence < Infinity);
    const soonest = movesPutItBack ? now : Math.min(expiry, silence - SILENCE_SLACK);
    const alarmAt = this.#knownAlarm() ?? 0;
    if (alarmAt <= now || alarmAt < soonest || alarmAt > at) this.setAlarm(at);
  }

  setAlarm(at: number): void {
    // It writes a row even to the time that it already has.
    if (at !== this.#knownAlarm()) this.#ports.alarm.set(at);
    this.#alarmAt = at;
  }

  /** For `at`, or for when a stranger's wait has to go to the alarm. */
  setTimer(at: number, now: number): void {
    const next = Math.min(at, this.#connections.firstStrangerAfter(now - USUAL_HELLO) + USUAL_HELLO);
    if (next !== this.#timerAt) this.#ports.timer?.set(Math.max(1, next - now));
    this.#timerAt = next;
  }

  alarmRang(): void {
    this.#alarmAt = null;
  }

  timerRanOut(): void {
    this.#timerAt = Infinity;
  }

  #knownAlarm(): number | null {
    return this.#alarmAt === undefined ? (this.#ports.alarm.surviving?.() ?? null) : this.#alarmAt;
  }
}
