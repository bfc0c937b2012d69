import type { MemberId, Seating } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { isAround, isPresent } from "./members.ts";
import type { Member, Room } from "./room.ts";

/** Who plays in the next game, in joining order. */
export function chooseSeats(room: Room, seating: Seating): MemberId[] | Refusal {
  const candidates = room.members.filter(isCandidate);
  if (seating.kind === "host-alone") {
    const host = candidates.find(({ id }) => id === room.host);
    return host ? [host.id] : refuse("too-few-players", "host-sits-out");
  }
  if (!candidates.some(({ kind }) => kind === "person")) {
    return refuse("too-few-players", "everyone-sits-out");
  }
  if (candidates.length < seating.least) return refuse("too-few-players", seating.tooFew);
  const chosen = [...candidates].sort(byClaimToASeat).slice(0, Math.min(seating.most, LIMITS.seats));
  return candidates.filter((member) => chosen.includes(member)).map(({ id }) => id);
}

export function countWaits(room: Room, seats: MemberId[]): Room {
  const members = room.members.map((member) => {
    if (seats.includes(member.id)) return { ...member, gamesWaited: 0 };
    return isCandidate(member) ? { ...member, gamesWaited: member.gamesWaited + 1 } : member;
  });
  return { ...room, members };
}

function isCandidate(member: Member): boolean {
  return isAround(member) && !(member.kind === "person" && member.out);
}

/** The sort is stable, so joining order breaks ties. */
function byClaimToASeat(one: Member, other: Member): number {
  const peopleFirst = Number(one.kind === "bot") - Number(other.kind === "bot");
  const presentFirst = Number(isPresent(other)) - Number(isPresent(one));
  return peopleFirst || presentFirst || other.gamesWaited - one.gamesWaited;
}
