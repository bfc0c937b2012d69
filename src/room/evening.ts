// The running score over a room's games, and what else lies between one game and the next.
import type { MemberId, Place } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { EveningViews, Standing } from "../protocol/server-messages.ts";
import { memberOf } from "./members.ts";
import { type Evening, NEW_EVENING, phaseOf, type Room, type Tally } from "./room.ts";

/** Someone who is not a member any more has their name in their tally. */
export function eveningViews({ evening, members, lastGame }: Room): EveningViews {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  const standings = evening.tallies.map(
    ({ member, name = names.get(member) ?? "", points, wins }): Standing => ({ member, name, points, wins }),
  );
  const views: EveningViews = { evening: { games: evening.games, standings } };
  if (lastGame !== null) {
    const gainers = evening.tallies.filter(({ gained }) => gained > 0);
    const gained = Object.fromEntries(gainers.map((tally) => [tally.member, tally.gained]));
    views.lastGame = { startedAt: lastGame, gained };
  }
  if (evening.crowned) views.crowned = true;
  if (evening.again.length > 0) views.again = evening.again;
  return views;
}

/** Adds a game that has just ended: 1 point for playing, and 1 for each player placed below. Alone there are none. */
export function countGame(room: Room, places: Place[]): Room {
  const tallies = room.evening.tallies.map((tally) => ({ ...tally, gained: 0 }));
  if (places.length < 2) return withEvening(room, { tallies });
  const earned = places
    .filter(({ member }) => !wasRemoved(room, member))
    .map(({ member, place }) => {
      const gained = 1 + places.filter((other) => other.place > place).length;
      return { member, points: gained, wins: place === 1 ? 1 : 0, gained };
    });
  return withEvening(room, { games: room.evening.games + 1, tallies: withinLimit(summed([...tallies, ...earned])) });
}

/**
 * Points outlast their owner's membership, under the last name that they had. Whoever the host removes goes from the
 * standings with their guests, or an unwanted name would stay on the TV all evening.
 */
export function followDepartures(before: Room, room: Room): Room {
  if (room.members === before.members || room.evening.tallies.length === 0) return room;
  const ids = new Set(room.members.map(({ id }) => id));
  const tallies = room.evening.tallies.flatMap((tally) => {
    if (ids.has(tally.member)) return wasRemoved(room, tally.member) ? [] : tally;
    return { ...tally, name: tally.name ?? memberOf(before, tally.member).name };
  });
  return withEvening(room, { tallies });
}

/** Two members have turned out to be one person. */
export function withPointsMoved(room: Room, from: MemberId, to: MemberId): Room {
  const moved = (member: MemberId): MemberId => (member === from ? to : member);
  const tallies = summed(room.evening.tallies.map((tally) => ({ ...tally, member: moved(tally.member) })));
  return withEvening(room, { tallies, again: [...new Set(room.evening.again.map(moved))] });
}

export function askAgain(room: Room, member: MemberId): Room | Refusal {
  if (phaseOf(room) !== "over") return refuse("wrong-phase", "only-at-final-count");
  return room.evening.again.includes(member) ? room : withEvening(room, { again: [...room.evening.again, member] });
}

/** Only a show: the points stand until the host starts afresh. */
export function crown(room: Room, crowned: boolean): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  if (crowned && room.evening.tallies.length === 0) return refuse("no-standings", "no-standings");
  return withEvening(room, { crowned });
}

export function startAfresh(room: Room): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  return withEvening(room, { ...NEW_EVENING, again: room.evening.again });
}

export function withEvening(room: Room, changes: Partial<Evening>): Room {
  return { ...room, evening: { ...room.evening, ...changes } };
}

/** One for each member, best first. The sort is stable, so whoever was ahead stays ahead of their equals. */
function summed(tallies: Tally[]): Tally[] {
  const sums = new Map<MemberId, Tally>();
  for (const tally of tallies) {
    const { points = 0, wins = 0, gained = 0 } = sums.get(tally.member) ?? {};
    sums.set(tally.member, {
      ...tally,
      points: tally.points + points,
      wins: tally.wins + wins,
      gained: tally.gained + gained,
    });
  }
  return [...sums.values()].sort((one, other) => other.points - one.points || other.wins - one.wins);
}

/** People may come and go without end, so only the best of those who have gone are kept. */
function withinLimit(tallies: Tally[]): Tally[] {
  const forgotten = tallies.filter(({ name }) => name !== undefined).slice(LIMITS.formerMembersInStandings);
  return tallies.filter((tally) => !forgotten.includes(tally));
}

function wasRemoved(room: Room, id: MemberId): boolean {
  const member = memberOf(room, id);
  const person = member.kind === "guest" ? room.members.find((one) => one.id === member.owner) : member;
  return person?.kind === "person" && person.presence.kind === "removed";
}
