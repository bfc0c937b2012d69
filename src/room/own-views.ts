// While a game is played apart, only the owner is told who plays. Anyone else sees the leaders, the owner and themselves,
// so an update is no larger with a hundred players than with ten.
import type { MemberId } from "../games/game.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { findMember, heldBy, isConnected, people } from "./members.ts";
import { modeOf } from "./modes/list.ts";
import { isPlayedApart, type Room } from "./room.ts";

/** Gives the part of the `whole` view that a member, or with `null` a watcher, may see. */
export function roomViewsOf(room: Room, whole: RoomView): (viewer: MemberId | null) => RoomView {
  if (!isPlayedApart(room)) return () => whole;
  const scorers = whole.evening.standings.map(({ member }) => member);
  const seenByAll = [whole.owner, ...modeOf(room).namedToAll(room), ...scorers];
  return (viewer) => {
    if (viewer !== null && viewer === whole.owner) return whole;
    const own = viewer && findMember(room, viewer) ? heldBy(room, viewer) : [];
    const seen = new Set([...seenByAll, ...own.flatMap(({ id, claims }) => [id, claims])]);
    const { members, former, seats, again, ...rest } = whole;
    const gone = former?.filter(({ id }) => seen.has(id)) ?? [];
    return {
      ...rest,
      members: members.filter(({ id }) => seen.has(id)),
      ...(gone.length > 0 && { former: gone }),
      seats: seats.filter((id) => seen.has(id)),
    };
  };
}

/** Those who may see another room than a watcher does, and have a connection to see it on. */
export function ownViewers(before: Room, room: Room): Set<MemberId> {
  if (!isPlayedApart(before) && !isPlayedApart(room)) return new Set();
  return new Set([...people(before), ...people(room)].filter(isConnected).map(({ id }) => id));
}
