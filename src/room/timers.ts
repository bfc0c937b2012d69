import type { Pending } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { below } from "../games/random.ts";
import { isPresent, memberOf, people } from "./members.ts";
import type { Match, Room, Timer, World } from "./room.ts";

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
  if (kind === "paused") return { kind };
  if (pending.kind === "interval") return { kind: "interval", until: now + pending.duration };
  if (kind === "call") return { kind, until: now + CALL_LASTS };
  if (kind === "bot-pause") {
    const { least, most } = GAMES[room.game].botPause;
    return { kind, until: now + least + below(most - least + 1, random) };
  }
  return { kind: "clock", until: pending.clock === null ? null : now + pending.clock };
}

export function timerEndsAt({ stage }: Room): number {
  return (stage.kind === "match" && "until" in stage.timer ? stage.timer.until : null) ?? Infinity;
}
