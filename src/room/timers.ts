import type { Pending } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { below } from "../games/random.ts";
import { isGone, isPresent, memberOf, people } from "./members.ts";
import type { Match, Person, Room, Timer, World } from "./room.ts";

/** How long the table waits for a phone to wake. */
const CALL_LASTS = 20_000;

/** The kind of timer that fits what the game is waiting for, and who is here to do it. */
export function fittingTimer(room: Room, match: Match, pending: Pending): Timer["kind"] {
  if (pending.kind === "over") return "over";
  const someoneIsPlaying = people(room).some(
    (person) => match.seats.includes(person.id) && isPresent(person) && !person.out,
  );
  if (!someoneIsPlaying) return "paused";
  if (pending.kind === "interval") return "interval";
  const active = memberOf(room, pending.seat);
  if (active.kind === "bot") return "bot-pause";
  return isPresent(active) ? "clock" : "call";
}

export function startTimer(room: Room, kind: Timer["kind"], pending: Pending, { now, random }: World): Timer {
  if (pending.kind === "over") return { kind: "over", endedAt: now };
  if (kind === "paused") return { kind, since: now };
  if (pending.kind === "interval") return { kind: "interval", until: now + pending.duration };
  if (kind === "call") return { kind, until: now + CALL_LASTS };
  if (kind === "bot-pause") {
    const { least, most } = GAMES[room.game].botPause;
    return { kind, until: now + least + below(most - least + 1, random) };
  }
  return { kind: "clock", until: pending.clock === null ? null : now + pending.clock };
}

/** One call is for every player who is away, but for someone whose connection outlasted the start of it. */
export function calledPlayers(room: Room, { seats, timer }: Match): Person[] {
  if (timer.kind !== "call") return [];
  const wasCutOff = ({ presence }: Person): boolean =>
    "since" in presence && presence.since <= timer.until - CALL_LASTS;
  return people(room).filter((one) => seats.includes(one.id) && !isPresent(one) && !isGone(one) && wasCutOff(one));
}

export function timerEndsAt({ stage }: Room): number {
  return (stage.kind === "match" && "until" in stage.timer ? stage.timer.until : null) ?? Infinity;
}
