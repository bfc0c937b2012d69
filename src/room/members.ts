// A room's members: finding them, changing them, and saying who holds each one's seat.
import type { MemberId, Player } from "../games/game.ts";
import { freeColour } from "../protocol/colours.ts";
import { dealtGame, type Guest, type Member, type Person, type Presence, type Room } from "./room.ts";

/** A member as a game sees them, be they a person, a guest or a bot. */
export interface Seat extends Player {
  /** The person who acts for the seat and sees its cards. A bot has none, and nor has a guest who has gone. */
  holder: MemberId | null;
  presence: Presence;
  out: boolean;
  missedCall: boolean;
}

/** A room of a hundred looks members up thousands of times for one view. */
const indexes = new WeakMap<Member[], Map<MemberId, Member>>();

export function findMember({ members }: Room, id: MemberId | null): Member | undefined {
  let index = indexes.get(members);
  if (!index) {
    index = new Map(members.map((member) => [member.id, member]));
    indexes.set(members, index);
  }
  return id === null ? undefined : index.get(id);
}

/** A member whom the room itself refers to, such as the host or a seat. */
export function memberOf(room: Room, id: MemberId): Member {
  const member = findMember(room, id);
  if (!member) throw new Error(`The room has no member ${id}`);
  return member;
}

/** Those who have a device, and so a token and a presence. */
export function people(room: Room): Person[] {
  return room.members.filter((member) => member.kind === "person");
}

/** The person whose seat a token opens. */
export function personWithToken(room: Room, token: string | null): Person | undefined {
  return people(room).find((person) => person.token === token || person.lentBy === token);
}

export function isPresenter(member: Member | undefined): boolean {
  return member?.kind === "person" && member.presents === true;
}

export function presenterOf(room: Room): Person | undefined {
  return room.members.find((member): member is Person => isPresenter(member));
}

export function withMember<Changed extends Room>(room: Changed, changed: Member): Changed {
  return { ...room, members: room.members.map((member) => (member.id === changed.id ? changed : member)) };
}

export function withNewMember(
  room: Room,
  create: (given: Pick<Member, "id" | "colour" | "gamesWaited">) => Member,
): Room {
  const admitted = room.admitted + 1;
  const id = `m${admitted.toString(36)}`;
  // Absent members may come back, so their colours are avoided too. The colours of those who are here count twice.
  const here = room.members.filter((member) => isAround(seatOf(room, member.id)));
  const colour = freeColour(
    id,
    [...room.members, ...here].map((member) => member.colour),
  );
  return { ...room, admitted, members: [...room.members, create({ id, colour, gamesWaited: 0 })] };
}

/** A guest comes and goes with their holder, and sits out by themselves. */
export function seatOf(room: Room, id: MemberId): Seat {
  const member = memberOf(room, id);
  const holder = holderId(member);
  const person = findMember(room, holder);
  const isHeld = person?.kind === "person";
  return {
    id,
    holder,
    skill: member.kind === "bot" ? member.skill : null,
    help: member.kind === "bot" ? 0 : (member.help ?? 0),
    presence: isHeld ? person.presence : { kind: member.kind === "bot" && !member.gone ? "connected" : "left" },
    out: member.kind !== "bot" && member.out,
    missedCall: isHeld && person.missedCall,
  };
}

function holderId(member: Member): MemberId | null {
  if (member.kind === "person") return member.id;
  return member.kind === "guest" && !member.gone ? member.holder : null;
}

/** Everyone who plays on a person's device: they themselves, and their guests. */
export function heldBy(room: Room, person: MemberId): (Person | Guest)[] {
  return room.members.filter((member) => member.kind !== "bot").filter((member) => holderId(member) === person);
}

/** Everyone who plays in the game on the table, or is drawing its cards. */
export function playersOf(room: Room): MemberId[] {
  if (room.stage.kind === "drawing") return room.stage.artists;
  const { seats = [], teams } = dealtGame(room) ?? {};
  return teams ? seats.flatMap((seat) => teams[seat] ?? seat) : seats;
}

/** Each move asks several times, and in a race the answer is the same for thousands of moves. */
const knownHolders = new WeakMap<Member[], { stage: Room["stage"]; holders: Set<MemberId> }>();

/** The people on whose devices the game on the table is being played: those who hold a player who does not sit out. */
export function playingHolders(room: Room): ReadonlySet<MemberId> {
  const known = knownHolders.get(room.members);
  if (known?.stage === room.stage) return known.holders;
  const holders = new Set<MemberId>();
  for (const id of playersOf(room)) {
    const member = memberOf(room, id);
    const holder = holderId(member);
    if (holder && member.kind !== "bot" && !member.out) holders.add(holder);
  }
  knownHolders.set(room.members, { stage: room.stage, holders });
  return holders;
}

/** The host has removed them, or their holder. They win nothing, and their name is shown nowhere. */
export function isRemoved(room: Room, id: MemberId): boolean {
  const member = memberOf(room, id);
  if (member.kind === "person") return member.presence.kind === "removed";
  return member.gone === "removed" || (member.kind === "guest" && isRemoved(room, member.holder));
}

type Attendance = Pick<Seat, "presence" | "out" | "missedCall">;

export function isConnected({ presence }: Attendance): boolean {
  return presence.kind === "connected";
}

/** Connected, or dropped so lately that it may be only a reload. */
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

/** The people who are present, and their guests. A presenter does not count. */
export function headCount(room: Room): number {
  return room.members.filter((one) => one.kind !== "bot" && !isPresenter(one) && isPresent(seatOf(room, one.id)))
    .length;
}
