import type { MemberId, Seating } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { attendanceOf, isAround, isPresent, people, playsOn } from "./members.ts";
import type { Member, Room } from "./room.ts";

const EVERYONE_SITS_OUT = refuse("too-few-players", "everyone-sits-out");

/** Who plays in the next game, in joining order. */
export function chooseSeats(room: Room, seating: Seating): MemberId[] | Refusal {
  const candidates = room.members.filter((member) => isCandidate(room, member));
  if (seating.kind === "host-alone") {
    const host = candidates.find(({ id }) => id === room.host);
    return host ? [host.id] : refuse("too-few-players", "host-sits-out");
  }
  if (candidates.every(({ kind }) => kind === "bot")) return EVERYONE_SITS_OUT;
  if (candidates.length < seating.least) return refuse("too-few-players", seating.tooFew);
  return firstInLine(room, candidates, Math.min(seating.most, LIMITS.seats));
}

/** A device has one board, in its owner's name, which their guests share. */
export function chooseRacers(room: Room): MemberId[] | Refusal {
  const owners = people(room).filter((person) => isAround(person) && playsOn(room, person.id));
  const seats = firstInLine(room, owners, LIMITS.people);
  if (seats.length === 0) return EVERYONE_SITS_OUT;
  return room.members.filter(({ kind, id }) => kind === "bot" || seats.includes(id)).map(({ id }) => id);
}

function firstInLine(room: Room, candidates: Member[], most: number): MemberId[] {
  const chosen = [...candidates].sort((one, other) => byClaimToASeat(room, one, other)).slice(0, most);
  return candidates.filter((member) => chosen.includes(member)).map(({ id }) => id);
}

export function countWaits(room: Room, seats: MemberId[]): Room {
  const members = room.members.map((member) => {
    if (seats.includes(member.id)) return { ...member, gamesWaited: 0 };
    return isCandidate(room, member) ? { ...member, gamesWaited: member.gamesWaited + 1 } : member;
  });
  return { ...room, members };
}

function isCandidate(room: Room, { id }: Member): boolean {
  const attendance = attendanceOf(room, id);
  return isAround(attendance) && !attendance.out;
}

/** The sort is stable, so joining order breaks ties. */
function byClaimToASeat(room: Room, one: Member, other: Member): number {
  const peopleFirst = Number(one.kind === "bot") - Number(other.kind === "bot");
  const presentFirst = Number(isPresent(attendanceOf(room, other.id))) - Number(isPresent(attendanceOf(room, one.id)));
  return peopleFirst || presentFirst || other.gamesWaited - one.gamesWaited;
}
