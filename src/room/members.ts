import type { MemberId } from "../games/game.ts";
import { freeColour } from "../protocol/colours.ts";
import { type Attendance, type Guest, type Member, type Person, type Room, seatsOf } from "./room.ts";

const ALWAYS_HERE: Attendance = { presence: { kind: "connected" }, out: false, missedCall: false };
const REMOVED: Attendance = { presence: { kind: "removed" }, out: false, missedCall: false };

/** Those who have a device, and so a token and a presence. */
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

/** Their guests go with them. */
export function withoutMember(room: Room, id: MemberId): Room {
  const goes = (member: Member): boolean => member.id === id || (member.kind === "guest" && member.owner === id);
  return { ...room, members: room.members.filter((member) => !goes(member)) };
}

export function withNewMember(room: Room, create: (given: Pick<Member, "id" | "colour">) => Member): Room {
  const admitted = room.admitted + 1;
  const id = `m${admitted.toString(36)}`;
  // Those off the list may come back, so their colours are avoided too. Those on it count twice.
  const taken = [...room.members, ...listed(room)].map(({ colour }) => colour);
  return { ...room, admitted, members: [...room.members, create({ id, colour: freeColour(id, taken) })] };
}

/** The person who acts for a member and sees their cards: themselves, or a guest's owner. A bot has none. */
export function holderOf(room: Room, id: MemberId): Person | undefined {
  const holder = holderId(memberOf(room, id));
  return people(room).find((person) => person.id === holder);
}

/** Everyone who plays on a person's device: they themselves, and then their guests. */
export function heldBy(room: Room, person: MemberId): (Person | Guest)[] {
  return room.members.filter((member) => member.kind !== "bot").filter((member) => holderId(member) === person);
}

/** In seat order. */
export function seatsHeldBy(room: Room, person: MemberId): MemberId[] {
  const held = heldBy(room, person).map(({ id }) => id);
  return seatsOf(room).filter((seat) => held.includes(seat));
}

/** Not everyone on their device sits out. */
export function playsOn(room: Room, person: MemberId): boolean {
  return room.members.some((member) => member.kind !== "bot" && holderId(member) === person && !member.out);
}

function holderId(member: Member): MemberId | null {
  if (member.kind === "guest") return member.removed ? null : member.owner;
  return member.kind === "person" ? member.id : null;
}

/** A member comes and goes with their holder, and sits out by themselves. */
export function attendanceOf(room: Room, id: MemberId): Attendance {
  const member = memberOf(room, id);
  if (member.kind !== "guest") return member.kind === "person" ? member : ALWAYS_HERE;
  const { presence, missedCall } = holderOf(room, id) ?? REMOVED;
  return { presence, missedCall, out: member.out };
}

export function isPresent({ presence }: Attendance): boolean {
  return presence.kind === "connected" || presence.kind === "dropped";
}

/** Present, or away for so short a time that they are still dealt in. */
export function isAround(attendance: Attendance): boolean {
  return isPresent(attendance) || attendance.presence.kind === "away";
}

/** Their turns are skipped. */
export function isGone({ presence, out, missedCall }: Attendance): boolean {
  return out || missedCall || presence.kind === "left" || presence.kind === "removed";
}

/** The people who are present, and their guests. */
export function headCount(room: Room): number {
  return room.members.filter(({ kind, id }) => kind !== "bot" && isPresent(attendanceOf(room, id))).length;
}

/** The room itself refers to them: as its host, as a seat, or as the owner of a guest who has one. */
export function isNeeded(room: Room, id: MemberId): boolean {
  const seats = seatsOf(room);
  if (id === room.host || seats.includes(id)) return true;
  return room.members.some((member) => member.kind === "guest" && member.owner === id && seats.includes(member.id));
}

export function listed(room: Room): Member[] {
  return room.members.filter(({ id }) => isAround(attendanceOf(room, id)) || isNeeded(room, id));
}
