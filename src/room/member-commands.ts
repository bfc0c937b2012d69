// What can be done to one member: by themselves, by their holder, or by the host.
import type { Help, MemberId } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { isOwner, lacksRole, NOT_HOST } from "./attendance/host.ts";
import { findShown } from "./attendance/roster.ts";
import { findMember, isRemoved, personWithToken, presenterOf, seatOf, withMember } from "./members.ts";
import { cleanName } from "./names.ts";
import { distinctLook, isMarkTaken, pictureIn } from "./pictures.ts";
import { isSame, type Member, type Person, type Room } from "./room.ts";

export const NO_SUCH_MEMBER = refuse("no-such-member", "no-such-member");
export const ONLY_IN_THE_LOBBY = refuse("wrong-phase", "only-in-lobby");
const MARK_TAKEN = refuse("mark-taken", "mark-taken");

export function rename(room: Room, sender: Person, id: MemberId, typedName: string): Room | Refusal {
  const member = inReach(room, sender, id, roleToChangeOthers(room));
  if ("reason" in member) return member;
  if (member.kind === "bot") return NO_SUCH_MEMBER;
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  if (name !== member.mark && isMarkTaken(room, pictureIn(name), id)) return MARK_TAKEN;
  const look = distinctLook(room, { name, mark: member.mark }, id);
  const renamed = { ...member, ...look, ...(sender.presents && { approvedName: look.name }) };
  return isSame(renamed, member) ? room : withMember(room, renamed);
}

/** Someone who is named after their picture is renamed with it, and so cannot go without one. */
export function setMark(room: Room, sender: Person, id: MemberId, mark: string | null): Room | Refusal {
  const member = inReach(room, sender, id, roleToChangeOthers(room));
  if ("reason" in member) return member;
  if (mark && isMarkTaken(room, mark, id)) return MARK_TAKEN;
  if (member.name !== member.mark) return withMember(room, { ...member, mark: mark ?? undefined });
  return mark ? withMember(room, { ...member, ...distinctLook(room, { name: mark }, id) }) : room;
}

export function setHelp(room: Room, sender: Person, id: MemberId, help: Help): Room | Refusal {
  const member = inReach(room, sender, id, roleToChangeOthers(room));
  if ("reason" in member) return member;
  return member.kind === "bot" ? NO_SUCH_MEMBER : withMember(room, { ...member, help: help || undefined });
}

/** Turns that are skipped cannot be given back, so it takes the owner to sit someone else out. */
export function sitOut(room: Room, sender: Person, id: MemberId, out: boolean): Room | Refusal {
  const member = inReach(room, sender, id, "owner");
  if ("reason" in member) return member;
  if (!out && !holds(room, sender, id)) return refuse("no-such-member", "only-they-come-back");
  return member.kind === "bot" ? NO_SUCH_MEMBER : withMember(room, { ...member, out });
}

/** A bot, or a guest of one's own, is only taken away. Anyone else, or one who has gone already, is removed. */
export function remove(room: Room, sender: Person, id: MemberId): Room | Refusal {
  if (id === sender.id) return lacksRole(room, sender, "host") ? NOT_HOST : NO_SUCH_MEMBER;
  const known = findMember(room, id);
  const isBotHere = known?.kind === "bot" && !known.gone;
  const member = inReach(room, sender, id, isBotHere ? "host" : "owner");
  if ("reason" in member) return member;
  if (member.kind === "person") return withMember(room, { ...member, presence: { kind: "removed" } });
  if (isBotHere && room.stage.kind !== "lobby") return ONLY_IN_THE_LOBBY;
  return withMember(room, { ...member, gone: isBotHere || holds(room, sender, id) ? "taken-away" : "removed" });
}

/** A presenter's stand-in is one of the class, and a name that they changed while it was hidden could not be put back. */
function roleToChangeOthers(room: Room): "host" | "owner" {
  return presenterOf(room) ? "owner" : "host";
}

/** The member whom a message names, if its sender holds them or has the `role`. A stand-in has no say over the owner's device. */
function inReach(room: Room, sender: Person, id: MemberId, role: "host" | "owner"): Member | Refusal {
  const ownersSeat = personWithToken(room, room.ownerToken);
  const isOwners = !isOwner(room, sender) && ownersSeat && holds(room, ownersSeat, id);
  const lack = holds(room, sender, id) ? null : lacksRole(room, sender, isOwners ? "owner" : role);
  const member = findShown(room, id);
  return lack ?? (member && !("sameAs" in member) && !isRemoved(room, id) ? member : NO_SUCH_MEMBER);
}

export function holds(room: Room, person: Person, id: MemberId): boolean {
  return findMember(room, id) !== undefined && seatOf(room, id).holder === person.id;
}
