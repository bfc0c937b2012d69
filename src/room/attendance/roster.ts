// Which members a room shows, which it only remembers, and which it may forget.
import type { MemberId } from "../../games/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import {
  findMember,
  isAround,
  isPresent,
  isPresenter,
  isRemoved,
  personWithToken,
  playersOf,
  seatOf,
} from "../members.ts";
import { dealtGame, type Member, type Room } from "../room.ts";

/** Those who are around, and those whom the room needs however long they are gone: an owner who plays, the game's players, and claimants. */
export function listed(room: Room): Member[] {
  const needed = neededIn(room);
  return room.members.filter((one) => !isPresenter(one) && (needed.has(one.id) || isAround(seatOf(room, one.id))));
}

/** Those who are off the list, and whose names are still in the standings or the last game. */
export function former(room: Room): Member[] {
  const [named, onTheList] = [namedInResults(room), new Set(listed(room))];
  const isOwnLine = (member: Member) => !("sameAs" in member) && !isRemoved(room, member.id);
  return room.members.filter((member) => named.has(member.id) && !onTheList.has(member) && isOwnLine(member));
}

/** Everyone whose name is on some screen. No two look alike, the host can reach each, and the absent can be claimed. */
export function shown(room: Room): Member[] {
  return [...listed(room), ...former(room)];
}

export function findShown(room: Room, id: MemberId): Member | undefined {
  return shown(room).find((member) => member.id === id);
}

/** Everyone whom the game on the table names: its seats, their teams, and their holders. */
export function namedInGame(room: Room): MemberId[] {
  return withHolders(room, [...(dealtGame(room)?.seats ?? []), ...playersOf(room)]);
}

/** Forgets the entries that nobody can come back to, once no screen names them. */
export function forgetUnused(room: Room): Room {
  const isSpent = (member: Member) => (member.kind === "person" ? member.token === "" : member.gone !== undefined);
  if (!room.members.some(isSpent)) return room;
  const kept = new Set([...neededIn(room), ...namedInResults(room)]);
  return without(
    room,
    room.members.filter((member) => isSpent(member) && !kept.has(member.id)),
  );
}

/**
 * People may come and go without end, so a room that remembers too many forgets one. It takes whoever has least to lose:
 * no points, and the longest absence. Those whom a game names are never forgotten.
 */
export function makeSpace(room: Room): Room {
  if (room.members.length < LIMITS.remembered) return room;
  const kept = new Set([...neededIn(room), ...withHolders(room, room.lastGame?.members ?? [])]);
  const points = new Map(room.evening.scores.map((score) => [score.member, score.points]));
  const lastSeen = ({ id }: Member) => {
    const { presence } = seatOf(room, id);
    return "since" in presence ? presence.since : 0;
  };
  const byWorth = (one: Member, other: Member) =>
    (points.get(one.id) ?? 0) - (points.get(other.id) ?? 0) || lastSeen(one) - lastSeen(other);
  const absent = room.members.filter(({ id }) => !kept.has(id) && !isPresent(seatOf(room, id)));
  return without(room, absent.sort(byWorth).slice(0, 1));
}

function without(room: Room, forgotten: Member[]): Room {
  if (forgotten.length === 0) return room;
  const ids = new Set(forgotten.map(({ id }) => id));
  const members = room.members.filter((one) => !ids.has(one.id) && !(one.kind === "guest" && ids.has(one.holder)));
  const scores = room.evening.scores.filter((score) => members.some(({ id }) => id === score.member));
  return { ...room, members, evening: { ...room.evening, scores } };
}

function neededIn(room: Room): Set<MemberId | undefined> {
  const claimants = room.members.flatMap((one) => (one.kind !== "bot" && one.claims ? one.id : []));
  return new Set([personWithToken(room, room.ownerToken)?.id, ...namedInGame(room), ...claimants]);
}

function namedInResults(room: Room): Set<MemberId> {
  return new Set(
    withHolders(room, [...room.evening.scores.map(({ member }) => member), ...(room.lastGame?.members ?? [])]),
  );
}

function withHolders(room: Room, ids: MemberId[]): MemberId[] {
  const holders = ids.map((id) => findMember(room, id)).flatMap((one) => (one?.kind === "guest" ? one.holder : []));
  return [...new Set([...ids, ...holders])];
}
