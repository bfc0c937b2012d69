// The only ways in which a room changes. Each returns the very same room if nothing happened.

import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { dropLapsedClaims } from "./claims.ts";
import { type Command, carryOut } from "./commands.ts";
import { callEndsAt, endUnansweredCall, followHoldup, noteSignOfLife } from "./holdup.ts";
import { join } from "./joining.ts";
import { followGames } from "./last-game.ts";
import { activePerson, activeSeat, runningMatch } from "./match.ts";
import { isPresent, people } from "./members.ts";
import { playIn } from "./play.ts";
import { agePresence, ensureHost, noticeDrops, presenceWakeAt, restartGrace } from "./presence.ts";
import { type Change, type Room, type World, withoutEvents } from "./room.ts";

export const NOT_JOINED = refuse("not-joined", "not-joined");

export function applyJoin(room: Room, token: string, name: string, world: World): Change | Refusal {
  const joined = join(room, token, name);
  if ("reason" in joined) return joined;
  return joined === room
    ? withoutEvents(room)
    : followGames(room, followMembers(withoutEvents({ ...joined, lastActivity: world.now }), world));
}

export function applyCommand(room: Room, member: MemberId, command: Command, world: World): Change | Refusal {
  const sender = people(room).find(({ id, presence }) => id === member && presence.kind === "connected");
  if (!sender) return NOT_JOINED;
  const heard = noteSignOfLife({ ...room, lastActivity: world.now }, member, world.now);
  const outcome = carryOut(heard, sender, command, world);
  if ("reason" in outcome) return outcome;
  const change = "events" in outcome ? outcome : withoutEvents(outcome);
  const answersCall = room.holdup?.call && !heard.holdup?.call;
  if (!answersCall && change.events.length === 0 && isSame(heard, change.room)) return withoutEvents(room);
  return followGames(room, followMembers(change, world));
}

/** Some sockets have closed, and these members still have one. */
export function applyDrops(room: Room, connected: ReadonlySet<MemberId>, world: World): Change {
  const dropped = noticeDrops(room, connected, world.now);
  return dropped === room ? withoutEvents(room) : playIn(room).afterDrop(dropped, world);
}

/** The room has woken with no sockets at all. If it had some, the server restarted, and every wait starts afresh. */
export function applyOutage(room: Room, world: World): Change {
  if (!people(room).some(({ presence }) => presence.kind === "connected")) return withoutEvents(room);
  const resumed = playIn(room).afterOutage(restartGrace({ ...room, holdup: null }, world.now), world);
  return followGames(room, withHoldup(resumed, world));
}

/** Runs whatever is due. It does not matter how early, late or often this is called. */
export function applyTime(room: Room, world: World): Change {
  if (world.now < wakeAt(room)) return withoutEvents(room);
  // Presence goes first, so that a late alarm does not play for someone who has since gone away.
  const aged = followMembers(withoutEvents(agePresence(room, world.now)), world);
  const benched = endUnansweredCall(aged.room, world.now);
  const timed =
    benched === aged.room
      ? withHoldup(playIn(room).runTimer(aged.room, world), world)
      : followMembers(withoutEvents(benched), world);
  if (timed.room === aged.room) return followGames(room, aged);
  const events = [...aged.events, ...timed.events];
  return followGames(room, { room: { ...timed.room, lastActivity: world.now }, events });
}

/** The room's earliest deadline. */
export function wakeAt(room: Room): number {
  return Math.min(playIn(room).timerEndsAt(room), callEndsAt(room), presenceWakeAt(room), expiresAt(room));
}

export function expiresAt(room: Room): number {
  return room.lastActivity + LIMITS.idleHours * 3_600_000;
}

/** The person without whom others cannot go on, if there is one: whoever acts for the active seat, or else the host. */
export function awaitedPerson(room: Room): MemberId | null {
  const match = runningMatch(room);
  const awaited = match && activeSeat(room, match) ? activePerson(room, match) : room.host;
  return people(room).some((person) => person.id !== awaited && isPresent(person)) ? awaited : null;
}

/** Parts of a room are plain JSON, and mostly shared. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function followMembers({ room, events }: Change, world: World): Change {
  const hosted = ensureHost(room, world.now);
  const hostIsBack = hosted.notice?.member === hosted.host;
  const followed = playIn(room).followSeats(hostIsBack ? { ...hosted, notice: null } : hosted, world);
  return withHoldup({ room: dropLapsedClaims(followed.room), events: [...events, ...followed.events] }, world);
}

function withHoldup({ room, events }: Change, world: World): Change {
  return { room: followHoldup(room, world.now), events };
}
