// A room belongs to one device: its owner's. Whenever the owner is away or has missed a call, someone else stands in as
// host, and can do only what the owner could undo.
import type { MemberId } from "../../games/game.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { isPresent, people, personWithToken, withMember } from "../members.ts";
import { isPlayedApart, type Person, phaseOf, type Room } from "../room.ts";

export const NOT_HOST = refuse("not-host", "not-host");
export const ONLY_THE_OWNER = refuse("not-host", "only-owner");

export function isOwner(room: Room, person: Person): boolean {
  return person.token === room.ownerToken;
}

/** There is none until the room's maker has joined, nor while their seat is lent to another device. */
export function ownerOf(room: Room): Person | undefined {
  return people(room).find((person) => isOwner(room, person));
}

export function hostOf(room: Room): MemberId | null {
  return room.standIn ?? personWithToken(room, room.ownerToken)?.id ?? null;
}

/** Why this person may not do what takes a host, or what takes the owner. */
export function lacksRole(room: Room, person: Person, role: "host" | "owner"): Refusal | null {
  if (isOwner(room, person)) return null;
  if (person.id !== room.standIn) return NOT_HOST;
  return role === "owner" ? ONLY_THE_OWNER : null;
}

/** The owner of a room that was set as homework is nearly always away, and it is no pupil's to run. */
export function mayHaveStandIn(room: Room): boolean {
  return !isPlayedApart(room) && (room.closesAt === undefined || room.kept === true);
}

/** Gives the role to whoever should have it now. A stand-in keeps it for as long as they can, so that it does not wander. */
export function followHost(room: Room): Room {
  const able = mayHaveStandIn(room) ? people(room).filter(canHost) : [];
  const next = able.find(({ id }) => id === room.standIn) ?? able.sort((a, b) => unfitness(a) - unfitness(b))[0];
  if (room.ownerToken === null) return next ? withOwner(room, next) : room;
  const standIn = able.some((person) => isOwner(room, person)) ? null : (next?.id ?? null);
  return standIn === room.standIn ? room : { ...room, standIn };
}

/** The owner hands over the room. A stand-in can hand over only their standing in. */
export function handOver(room: Room, host: Person, heir: Person): Room {
  const awake = { ...heir, missedCall: false };
  return isOwner(room, host) ? withOwner(room, awake) : { ...withMember(room, awake), standIn: heir.id };
}

/**
 * The printed rule is that a host who leaves ends the game. A stand-in's leaving cannot, or anyone could spoil one. A room
 * that lasts stays its owner's, and a game that is played apart goes on without them.
 */
export function leave(room: Room, person: Person): Room {
  const left = withMember(room, { ...person, presence: { kind: "left" } });
  if (!isOwner(room, person) || isPlayedApart(room)) return left;
  const ownerToken = room.kept || room.closesAt ? room.ownerToken : null;
  if (phaseOf(room) !== "playing") return { ...left, ownerToken };
  const notice = { kind: "host-left", member: person.id, name: person.name } as const;
  return { ...left, ownerToken, stage: { kind: "table" }, notice };
}

function withOwner(room: Room, person: Person): Room {
  const notice = room.notice?.member === person.id ? null : room.notice;
  return { ...withMember(room, { ...person, lentBy: undefined }), ownerToken: person.token, standIn: null, notice };
}

function canHost(person: Person): boolean {
  return isPresent(person) && !person.missedCall;
}

/** The role goes to someone who is playing, and then to someone who is no small child, as far as a room can tell. */
function unfitness({ out, name, mark, help }: Person): number {
  return (out ? 2 : 0) + (help || name === mark ? 1 : 0);
}
