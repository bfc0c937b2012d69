// The only ways in which a room changes. Each returns the very same room if nothing happened.
import type { MemberId } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { followLastGame } from "./artwork.ts";
import { callEndsAt, endUnansweredCall, followWait, noteSignOfLife } from "./attendance/calls.ts";
import { dropLapsedClaims } from "./attendance/claims.ts";
import { followHost } from "./attendance/host.ts";
import { type Arrival, join } from "./attendance/joining.ts";
import { recover } from "./attendance/knocking.ts";
import { agePresence, dropEveryone, type Heard, notePresence, presenceChangesAt } from "./attendance/presence.ts";
import { givePictures, present } from "./attendance/presenter.ts";
import { forgetUnused } from "./attendance/roster.ts";
import { type Command, carryOut } from "./commands.ts";
import { followArtists } from "./drawing/index.ts";
import { expiresAt } from "./lasting.ts";
import { findMember, isConnected, people } from "./members.ts";
import { modeOf } from "./modes/list.ts";
import { followPhotos, photosEndAt, withoutPhotos } from "./photos.ts";
import { followResults } from "./results.ts";
import { type Change, isSame, type Room, type World, withoutEvents } from "./room.ts";

export const NOT_JOINED = refuse("not-joined", "not-joined");

type PlayersHello = Arrival & { knock?: boolean | undefined };
/** A presenter's has no name. */
type Hello = PlayersHello | { token: string };

export function applyJoin(room: Room, hello: Hello, world: World): Change | Refusal {
  const joined = "name" in hello ? joinOrRecover(room, hello, world.now) : present(room, hello.token);
  if ("reason" in joined) return joined;
  if (joined === room) return withoutEvents(room);
  return settle(room, withoutEvents({ ...joined, lastActivity: world.now }), world);
}

export function applyCommand(room: Room, member: MemberId, command: Command, world: World): Change | Refusal {
  const sender = findMember(room, member);
  if (sender?.kind !== "person" || !isConnected(sender)) return NOT_JOINED;
  // An owner who had missed a call has the room back before their message is looked at.
  const heard = followHost(noteSignOfLife({ ...room, lastActivity: world.now }, sender, world.now));
  const outcome = carryOut(heard, { ...sender, missedCall: false }, command, world);
  if ("reason" in outcome) return outcome;
  const change = "events" in outcome ? outcome : withoutEvents(outcome);
  const answersCall = sender.missedCall || (room.wait?.call && !heard.wait?.call);
  const isIdle = change.events.length === 0 && change.room.rows === room.rows && isSame(heard, change.room);
  if (isIdle && !answersCall) return withoutEvents(room);
  return settle(room, change, world);
}

/** Brings the room into line with who can be heard. */
export function applyPresence(room: Room, heard: Heard, world: World): Change {
  const noted = notePresence(room, heard, world.now);
  if (noted === room) return withoutEvents(room);
  const someoneIsBack = people(room).some((person) => heard.connected.has(person.id) && !isConnected(person));
  return settle(room, withoutEvents(someoneIsBack ? { ...noted, lastActivity: world.now } : noted), world);
}

/**
 * Nobody could be heard from `since` until now, which is nobody's fault. The game stops as of then, and everyone who was
 * present has a whole grace period from now.
 */
export function applyOutage(room: Room, since: number, world: World): Change {
  if (!people(room).some(isConnected)) return withoutEvents(room);
  const stopped = settle(room, withoutEvents(dropEveryone(room, since)), world);
  return { ...stopped, room: dropEveryone(stopped.room, world.now) };
}

/** Runs whatever is due. It does not matter how early, late or often this is called. */
export function applyTime(room: Room, world: World): Change {
  const { now } = world;
  if (now < wakeAt(room)) return withoutEvents(room);
  // Presence goes first, so that a late alarm does not play for someone who has since gone away.
  const aged = settle(
    room,
    withoutEvents(agePresence(now < photosEndAt(room) ? room : withoutPhotos(room), now)),
    world,
  );
  if (now < actsAt(aged.room)) return aged;
  const active = { ...aged.room, lastActivity: now };
  const benched = endUnansweredCall(active, now);
  const timed = benched === active ? modeOf(active).runTimer(active, world) : withoutEvents(benched);
  return settle(aged.room, { room: timed.room, events: [...aged.events, ...timed.events] }, world);
}

/** When the room next does something that a player would mind missing: a clock or a bot moves, or a call runs out. */
export function actsAt(room: Room): number {
  return Math.min(modeOf(room).timerEndsAt(room), callEndsAt(room));
}

/** The room's earliest deadline. */
export function wakeAt(room: Room): number {
  return Math.min(modeOf(room).timerEndsAt(room), wakeAtApartFromGame(room));
}

export function wakeAtApartFromGame(room: Room): number {
  return Math.min(callEndsAt(room), presenceChangesAt(room), photosEndAt(room), expiresAt(room));
}

function joinOrRecover(room: Room, hello: PlayersHello, now: number): Room | Refusal {
  const asked = join(room, hello);
  const isLockedOut = "reason" in asked && asked.reason === "locked";
  return (isLockedOut && hello.knock && recover(room, hello, now)) || asked;
}

/** Whatever has changed, everything that follows from it is worked out here, once and in this order. */
function settle(before: Room, change: Change, world: World): Change {
  const hosted = followHost(givePictures(change.room));
  const played = modeOf(hosted).follow(hosted, world, before);
  const helped = modeOf(played.room).giveHelp(before, played.room, world);
  const counted = dropLapsedClaims(followLastGame(before, followResults(before, helped)));
  const room = forgetUnused(followWait(counted, modeOf(counted).awaits(counted), world.now));
  return { room: followPhotos(before, followArtists(before, room)), events: [...change.events, ...played.events] };
}
