// The host's pause. It is the pause of an empty table, but that only the host ends it, and that it keeps the time left.
import type { MemberId } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { followSeats, pausedBy, runningMatch, timerEndsAt } from "./match.ts";
import { runningRace } from "./race.ts";
import type { Change, Match, Room, Timer, World } from "./room.ts";

/** Long enough to look back at the board. */
const LEAST_CLOCK_AFTER_A_PAUSE = 5000;

export function setPaused(room: Room, host: MemberId, paused: boolean, world: World): Room | Change | Refusal {
  const match = runningMatch(room);
  if (!match) return refuse("wrong-phase", "not-playing");
  if (paused === (pausedBy(match) !== null)) return room;
  return paused ? pause(room, match, host, world) : resume(room, match, world);
}

function pause(room: Room, match: Match, by: MemberId, { now }: World): Room {
  const { timer } = match;
  const isTimed = (timer.kind === "clock" || timer.kind === "interval") && timer.until !== null;
  const since = timer.kind === "paused" ? timer.since : now;
  const order = { by, left: isTimed ? timerEndsAt(room) - now : null };
  return withTimer(room, match, { kind: "paused", since, order });
}

/** Whoever went in the meantime is skipped only now. A bot's moment and a wait for a phone start afresh. */
function resume(room: Room, match: Match, world: World): Change | Room {
  if (match.timer.kind !== "paused") return room;
  const { order, ...unordered } = match.timer;
  const resumed = followSeats(withTimer(room, match, unordered), world);
  const next = runningMatch(resumed.room);
  const left = order?.left ?? null;
  if (left === null || !next || next.state !== match.state) return resumed;

  const { kind } = next.timer;
  if (kind !== "clock" && kind !== "interval") return resumed;
  const until = world.now + Math.max(left, kind === "clock" ? LEAST_CLOCK_AFTER_A_PAUSE : 1);
  return { ...resumed, room: withTimer(resumed.room, next, { kind, until }) };
}

/** Whoever paused may then take a seat back, under its id. */
export function withPauserMoved(room: Room, from: MemberId, to: MemberId): Room {
  const race = runningRace(room);
  if (race?.timer.kind === "paused" && race.timer.by === from)
    return { ...room, stage: { ...race, timer: { ...race.timer, by: to } } };
  const match = runningMatch(room);
  if (match?.timer.kind !== "paused" || match.timer.order?.by !== from) return room;
  return withTimer(room, match, { ...match.timer, order: { ...match.timer.order, by: to } });
}

function withTimer(room: Room, match: Match, timer: Timer): Room {
  return { ...room, stage: { ...match, timer } };
}
