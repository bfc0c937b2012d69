import { LIMITS } from "../../../src/protocol/limits.ts";
import type { MemberView, RoomView } from "../../../src/protocol/server-messages.ts";
import type { Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";

/**
 * The empty seats that may be this person's own, those with the same name first. A seat with another name counts only
 * if it was empty when they arrived. One with the same name counts whenever it empties, since a room can take a while
 * to notice that a phone has died.
 */
export function seatsToOffer({ members, me, viewpoint }: Visit, onArrival: RoomView): Player[] {
  if (!me || viewpoint.held?.length) return [];
  const earlier = members.slice(0, members.indexOf(me)).filter(isEmptySeat);
  const namesakes = earlier.filter(({ name }) => isNamesake(me.name, name));
  const isNewest = onArrival.members.filter(isPerson).pop()?.id === me.id;
  const wereEmpty = isNewest ? onArrival.members.filter(isEmptySeat).map(({ id }) => id) : [];
  return [...namesakes, ...earlier.filter((seat) => !namesakes.includes(seat) && wereEmpty.includes(seat.id))];
}

/** The room numbers a name that is taken, and shortens a long one to make the number fit. */
export function isNamesake(numbered: string, name: string): boolean {
  const typed = /^(.+) \d+$/.exec(numbered)?.[1];
  if (!typed || !name.toLowerCase().startsWith(typed.toLowerCase())) return false;
  return /^( \d+)?$/.test(name.slice(typed.length)) || numbered.length >= LIMITS.nameCharacters - 1;
}

function isPerson({ bot, guestOf }: MemberView): boolean {
  return !bot && !guestOf;
}

function isEmptySeat(member: MemberView): boolean {
  return isPerson(member) && !member.present && !member.removed;
}
