import type { MemberId } from "../games/game.ts";
import { NO_NAME } from "../protocol/members.ts";
import type { FinishedGame, MemberView } from "../protocol/server-messages.ts";
import { findMember, isPresent, isRemoved, memberOf, seatOf } from "./members.ts";
import { pictureIn } from "./pictures.ts";
import type { Member, Room } from "./room.ts";

/** The one way by which a name leaves a room. While names are hidden, everyone goes by their picture on every screen. */
export function shownName(
  room: Room,
  { name, mark, approvedName }: Pick<Member, "name" | "mark" | "approvedName">,
): string {
  return !room.namesHidden || name === approvedName ? name : (mark ?? NO_NAME);
}

export function memberView(room: Room, id: MemberId): MemberView {
  const member = memberOf(room, id);
  const seat = seatOf(room, id);
  const line = ownLineOf(room, member);
  const removed = isRemoved(room, line.id);
  const name = removed ? NO_NAME : line.kind === "bot" ? line.name : shownName(room, line);
  const view: MemberView = { id, name, bot: seat.skill, colour: line.colour, present: isPresent(seat), out: seat.out };
  const mark = pictureIn(line.mark);
  if (mark && !removed) view.mark = mark;
  if (seat.help && !removed) view.help = seat.help;
  if (member.kind === "guest") view.guestOf = member.holder;
  if (member.kind !== "bot" && member.claims) view.claims = member.claims;
  if (line !== member) view.sameAs = line.id;
  if (removed || (member.kind === "guest" && member.gone)) view.removed = true;
  if (!removed && seat.presence.kind === "left") view.left = true;
  return view;
}

/** For a record, which travels in links. */
export function recordedPlayers(room: Room, seats: MemberId[]): FinishedGame["players"] {
  const views = seats.map((seat) => memberView(room, seat));
  return views.map(({ id, name, bot, colour, mark }) => ({ id, name, bot, colour, ...(mark && { mark }) }));
}

function ownLineOf(room: Room, member: Member): Member {
  const other = member.kind === "person" && findMember(room, member.sameAs ?? null);
  return other ? ownLineOf(room, other) : member;
}
