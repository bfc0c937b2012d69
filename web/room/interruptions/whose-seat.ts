import { LIMITS } from "../../../src/protocol/limits.ts";
import type { RoomView } from "../../../src/protocol/server-messages.ts";
import { everyoneIn, type Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";

/**
 * The empty seats that may belong to someone at this device, those with the same name first. A seat with another name is
 * offered only to a newcomer, and only if it was empty when they arrived. One with the same name counts whenever it
 * empties, since a room can take a while to notice that a phone has died.
 */
export function seatsToOffer(visit: Visit, who: Player, onArrival: RoomView): Player[] {
  const { room, members, former, viewpoint } = visit;
  const isSeated = !!viewpoint.held?.includes(who.id) || (!who.guestOf && !!viewpoint.held?.length);
  if (isSeated && room.phase === "playing") return [];
  const isEmpty = ({ id, bot, present }: Player) => !bot && !present && !(who.guestOf && id === room.owner);
  const earlier = [...members.slice(0, members.indexOf(who)), ...former].filter(isEmpty);
  const namesakes = earlier.filter(({ name }) => isNamesake(who.name, name));

  const lastToJoin = onArrival.members.filter(({ bot, guestOf }) => !bot && !guestOf).pop();
  if (lastToJoin?.id !== who.id || isSeated || hasPoints(room, who)) return namesakes;
  const wereEmpty = [...onArrival.members, ...(onArrival.former ?? [])].filter(({ present }) => !present);
  return [...new Set([...namesakes, ...earlier.filter(({ id }) => wereEmpty.some((seat) => seat.id === id))])];
}

/** The room numbers a name that is taken, and shortens a long one to make the number fit. */
export function isNamesake(numbered: string, name: string): boolean {
  const typed = /^(.+) \d+$/.exec(numbered)?.[1];
  if (!typed || !name.toLowerCase().startsWith(typed.toLowerCase())) return false;
  return /^( \d+)?$/.test(name.slice(typed.length)) || numbered.length >= LIMITS.nameCharacters - 1;
}

/** Repeats the room's rule of what a stand-in may lend: a person's seat, to a person who has no points. */
export function takesTheOwner(visit: Visit, claimant: Player): boolean {
  const seat = everyoneIn(visit).find(({ id }) => id === claimant.claims);
  return Boolean(seat?.guestOf ?? claimant.guestOf) || hasPoints(visit.room, claimant);
}

function hasPoints({ evening }: RoomView, { id }: Player): boolean {
  return evening.standings.some(({ member }) => member === id);
}
