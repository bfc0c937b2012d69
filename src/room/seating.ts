// Who is dealt into the next game.
import type { MemberId } from "../games/game.ts";
import { refuse } from "../protocol/refusals.ts";
import { isAround, isPresent, memberOf, type Seat, seatOf } from "./members.ts";
import type { Room } from "./room.ts";

export const EVERYONE_SITS_OUT = refuse("too-few-players", "everyone-sits-out");

/**
 * Those who want a seat, in joining order. Someone who has asked for an absent member's seat is dealt in as that member,
 * so that they do not get two.
 */
export function candidates(room: Room): Seat[] {
  const claims = new Map(
    room.members.flatMap((one) => (one.kind !== "bot" && one.claims ? [[one.id, one.claims]] : [])),
  );
  const claimed = new Set(claims.values());
  const waitsForAnswer = ({ id, holder }: Seat) => claims.has(id) || claims.has(holder ?? id);
  return room.members
    .map(({ id }) => seatOf(room, id))
    .filter((seat) => claimed.has(seat.id) || (isAround(seat) && !seat.out && !waitsForAnswer(seat)));
}

/**
 * When seats are short, whoever was chosen to start comes first. Then people come before bots, then those who are
 * present, then those who have waited longest.
 */
export function firstInLine(room: Room, seats: Seat[], most: number, starter?: MemberId): Seat[] {
  const waited = ({ id }: Seat) => memberOf(room, id).gamesWaited;
  const byPriority = (one: Seat, other: Seat) =>
    Number(other.id === starter) - Number(one.id === starter) ||
    Number(one.skill !== null) - Number(other.skill !== null) ||
    Number(isPresent(other)) - Number(isPresent(one)) ||
    waited(other) - waited(one);
  const chosen = new Set([...seats].sort(byPriority).slice(0, most));
  return seats.filter((seat) => chosen.has(seat));
}

export function countWaits(room: Room, seated: MemberId[]): Room {
  const waiting = new Set(candidates(room).map(({ id }) => id));
  const members = room.members.map((member) => {
    if (seated.includes(member.id)) return { ...member, gamesWaited: 0 };
    return waiting.has(member.id) ? { ...member, gamesWaited: member.gamesWaited + 1 } : member;
  });
  return { ...room, members };
}
