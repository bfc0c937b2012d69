// The only ways in which a room changes. Each returns the very same room if nothing happened.
import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { type Command, carryOut } from "./commands.ts";
import { join } from "./joining.ts";
import { activeSeat, followSeats, restartTimer, runningMatch, runTimer } from "./match.ts";
import { isPresent, people } from "./members.ts";
import { agePresence, ensureHost, noticeDrops, presenceWakeAt, restartGrace } from "./presence.ts";
import { type Change, quietly, type Room, type World } from "./room.ts";
import { timerEndsAt } from "./timers.ts";

export const NOT_JOINED = refuse("not-joined", "not-joined");

export function applyJoin(room: Room, token: string, name: string, world: World): Change | Refusal {
  const joined = join(room, token, name);
  if ("reason" in joined) return joined;
  return joined === room ? quietly(room) : settle(quietly({ ...joined, lastActivity: world.now }), world);
}

export function applyCommand(room: Room, member: MemberId, command: Command, world: World): Change | Refusal {
  const sender = people(room).find(({ id, presence }) => id === member && presence.kind === "connected");
  if (!sender) return NOT_JOINED;
  const outcome = carryOut({ ...room, lastActivity: world.now }, sender, command, world);
  if ("reason" in outcome) return outcome;
  return settle("events" in outcome ? outcome : quietly(outcome), world);
}

/** Some sockets have closed, and these members still have one. */
export function applyDrops(room: Room, connected: ReadonlySet<MemberId>, world: World): Change {
  return quietly(noticeDrops(room, connected, world.now));
}

/** The room has woken with no sockets at all. If it had some, the server restarted, and every wait starts afresh. */
export function applyOutage(room: Room, world: World): Change {
  if (!people(room).some(({ presence }) => presence.kind === "connected")) return quietly(room);
  return restartTimer(restartGrace(room, world.now), world);
}

/** Runs whatever is due. It does not matter how early, late or often this is called. */
export function applyTime(room: Room, world: World): Change {
  if (world.now < wakeAt(room)) return quietly(room);
  // Presence goes first, so that a late alarm does not play for someone who has since gone away.
  const aged = settle(quietly(agePresence(room, world.now)), world);
  const timed = runTimer(aged.room, world);
  if (timed.room === aged.room) return aged;
  return { room: { ...timed.room, lastActivity: world.now }, events: [...aged.events, ...timed.events] };
}

/** The room's earliest deadline. */
export function wakeAt(room: Room): number {
  return Math.min(timerEndsAt(room), presenceWakeAt(room), expiresAt(room));
}

export function expiresAt(room: Room): number {
  return room.lastActivity + LIMITS.idleHours * 3_600_000;
}

/** The person without whom others cannot go on, if there is one: the active player, or else the host. */
export function awaitedPerson(room: Room): MemberId | null {
  const match = runningMatch(room);
  const awaited = (match && activeSeat(room, match)) ?? room.host;
  return people(room).some((person) => person.id !== awaited && isPresent(person)) ? awaited : null;
}

/** What follows from any change to the members: the room has a host, and the game knows who is here. */
function settle({ room, events }: Change, world: World): Change {
  const followed = followSeats(ensureHost(room, world.now), world);
  return { room: followed.room, events: [...events, ...followed.events] };
}
