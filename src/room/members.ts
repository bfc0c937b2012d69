import type { MemberId } from "../games/game.ts";
import { type Member, type Person, type Room, seatsOf } from "./room.ts";

export function people(room: Room): Person[] {
  return room.members.filter((member) => member.kind === "person");
}

/** A member whom the room itself refers to, such as the host or a seat. */
export function memberOf(room: Room, id: MemberId): Member {
  const member = room.members.find((candidate) => candidate.id === id);
  if (!member) throw new Error(`The room has no member ${id}`);
  return member;
}

export function personWithToken(room: Room, token: string): Person | undefined {
  return people(room).find((person) => person.token === token);
}

export function withMember(room: Room, changed: Member): Room {
  return { ...room, members: room.members.map((member) => (member.id === changed.id ? changed : member)) };
}

export function withoutMember(room: Room, id: MemberId): Room {
  return { ...room, members: room.members.filter((member) => member.id !== id) };
}

export function withNewMember(room: Room, create: (id: MemberId) => Member): Room {
  const admitted = room.admitted + 1;
  return { ...room, admitted, members: [...room.members, create(`m${admitted.toString(36)}`)] };
}

export function isPresent(member: Member): boolean {
  return member.kind === "bot" || member.presence.kind === "connected" || member.presence.kind === "dropped";
}

/** Present, or away for so short a time that they are still dealt in. */
export function isAround(member: Member): boolean {
  return isPresent(member) || (member.kind === "person" && member.presence.kind === "away");
}

/** Their turns are skipped. */
export function isGone(member: Member): boolean {
  if (member.kind === "bot") return false;
  return member.out || member.missedCall || member.presence.kind === "left" || member.presence.kind === "removed";
}

export function isListed(room: Room, member: Member): boolean {
  return isAround(member) || member.id === room.host || seatsOf(room).includes(member.id);
}

export function listed(room: Room): Member[] {
  return room.members.filter((member) => isListed(room, member));
}
