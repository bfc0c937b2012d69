import type { MemberId } from "../games/game.ts";
import { isPresent, people, withMember } from "./members.ts";
import type { Person, Presence, Room } from "./room.ts";

// Each is counted from the moment that a person's last connection closed.
export const GRACE = 10_000;
const HOST_KEEPS_ROLE_FOR = 2 * 60_000;
const DEALT_IN_FOR = 5 * 60_000;

/** Starts the grace period of everyone who is thought to be connected and is not. */
export function noticeDrops(room: Room, connected: ReadonlySet<MemberId>, now: number): Room {
  return changePresence(room, ({ id, presence }) =>
    presence.kind === "connected" && !connected.has(id) ? { kind: "dropped", since: now } : presence,
  );
}

/** The server lost every socket, which is nobody's fault: all who were present get a whole grace period. */
export function restartGrace(room: Room, now: number): Room {
  return changePresence(room, (person) => (isPresent(person) ? { kind: "dropped", since: now } : person.presence));
}

export function agePresence(room: Room, now: number): Room {
  return changePresence(room, ({ presence }) => {
    if (!("since" in presence) || now < nextStageAt(presence)) return presence;
    return { kind: now < presence.since + DEALT_IN_FOR ? "away" : "long-away", since: presence.since };
  });
}

/** The earliest-joined person present takes the role, if it is empty or its holder has been away too long. */
export function ensureHost(room: Room, now: number): Room {
  const heir = people(room).find(isPresent);
  return heir && (room.host === null || now >= hostLosesRoleAt(room)) ? { ...room, host: heir.id } : room;
}

/** When presence or the host will next change by the passing of time alone. */
export function presenceWakeAt(room: Room): number {
  const handOver = people(room).some(isPresent) ? hostLosesRoleAt(room) : Infinity;
  return Math.min(handOver, ...people(room).map(({ presence }) => nextStageAt(presence)));
}

function nextStageAt(presence: Presence): number {
  if (presence.kind === "dropped") return presence.since + GRACE;
  return presence.kind === "away" ? presence.since + DEALT_IN_FOR : Infinity;
}

function hostLosesRoleAt(room: Room): number {
  const presence = people(room).find(({ id }) => id === room.host)?.presence;
  return presence && "since" in presence ? presence.since + HOST_KEEPS_ROLE_FOR : Infinity;
}

function changePresence(room: Room, presenceOf: (person: Person) => Presence): Room {
  return people(room).reduce((changed, person) => {
    const presence = presenceOf(person);
    return presence === person.presence ? changed : withMember(changed, { ...person, presence });
  }, room);
}
