// Who has a connection, and for how long the others have had none.
import type { MemberId } from "../../games/game.ts";
import { DEALT_IN_FOR } from "../../protocol/members.ts";
import { isConnected, isPresent, people, playingHolders, seatOf } from "../members.ts";
import type { Person, Presence, Room } from "../room.ts";

/** For this long after their last connection is lost, a person is still present. */
export const GRACE = 10_000;

/** Who can be heard now, and when each of those who cannot was last heard, if that was earlier. */
export interface Heard {
  connected: ReadonlySet<MemberId>;
  lostAt?: ReadonlyMap<MemberId, number>;
}

export function notePresence(room: Room, { connected, lostAt }: Heard, now: number): Room {
  return changePresence(room, ({ id, presence }) => {
    if (connected.has(id)) return "since" in presence ? { kind: "connected" } : presence;
    return presence.kind === "connected" ? { kind: "dropped", since: lostAt?.get(id) ?? now } : presence;
  });
}

/** Everyone who is present counts as having dropped at that time. */
export function dropEveryone(room: Room, since: number): Room {
  return changePresence(room, (person) => (isPresent(person) ? { kind: "dropped", since } : person.presence));
}

export function agePresence(room: Room, now: number): Room {
  return changePresence(room, ({ presence }) => {
    if (!("since" in presence) || now < nextStageAt(presence)) return presence;
    return { kind: now < presence.since + DEALT_IN_FOR ? "away" : "long-away", since: presence.since };
  });
}

/** Where nobody waits for anyone, whoever has no connection is simply gone, which takes no alarm to notice. */
export function withoutGrace(room: Room): Room {
  return changePresence(room, ({ presence }) =>
    presence.kind === "dropped" || presence.kind === "away" ? { ...presence, kind: "long-away" } : presence,
  );
}

/** When someone's presence will next change by the passing of time alone. */
export function presenceChangesAt(room: Room): number {
  return Math.min(...people(room).map(({ presence }) => nextStageAt(presence)));
}

/** A game's time runs only while this holds. */
export function canHearAPlayer(room: Room): boolean {
  for (const holder of playingHolders(room)) if (isConnected(seatOf(room, holder))) return true;
  return false;
}

/** For a game that can hear no player: when it last could. It is never before the room's last change, which stands. */
export function lastHeardAt(room: Room): number {
  const presences = [...playingHolders(room)].map((holder) => seatOf(room, holder).presence);
  return Math.max(room.lastActivity, ...presences.map((presence) => ("since" in presence ? presence.since : 0)));
}

function nextStageAt(presence: Presence): number {
  if (presence.kind === "dropped") return presence.since + GRACE;
  return presence.kind === "away" ? presence.since + DEALT_IN_FOR : Infinity;
}

function changePresence(room: Room, presenceOf: (person: Person) => Presence): Room {
  const members = room.members.map((member) => {
    if (member.kind !== "person") return member;
    const presence = presenceOf(member);
    return presence === member.presence ? member : { ...member, presence };
  });
  return members.some((member, index) => member !== room.members[index]) ? { ...room, members } : room;
}
