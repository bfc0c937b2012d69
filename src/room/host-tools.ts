import type { MemberId, Skill } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { isPresent, listed, withMember, withNewMember, withoutMember } from "./members.ts";
import { nameForBot } from "./names.ts";
import type { Member, Room } from "./room.ts";

export const NO_SUCH_MEMBER = refuse("no-such-member", "no-such-member");
export const ONLY_IN_THE_LOBBY = refuse("wrong-phase", "only-in-lobby");

/** The member whom a message names, if they are on the list that its sender sees. */
export function named(room: Room, id: MemberId): Member | undefined {
  return listed(room).find((member) => member.id === id);
}

export function addBot(room: Room, skill: Skill): Room | Refusal {
  const bots = room.members.filter(({ kind }) => kind === "bot");
  if (bots.length >= LIMITS.bots) return refuse("too-many-bots", "too-many-bots", { most: LIMITS.bots });
  return withNewMember(room, (id) => ({ kind: "bot", id, name: nameForBot(room), level: skill, gamesWaited: 0 }));
}

export function setBot(room: Room, id: MemberId, skill: Skill): Room | Refusal {
  const bot = named(room, id);
  return bot?.kind === "bot" ? withMember(room, { ...bot, level: skill }) : NO_SUCH_MEMBER;
}

export function remove(room: Room, id: MemberId): Room | Refusal {
  const member = named(room, id);
  if (!member || id === room.host) return NO_SUCH_MEMBER;
  if (member.kind === "bot") return room.stage.kind === "lobby" ? withoutMember(room, id) : ONLY_IN_THE_LOBBY;
  if (member.presence.kind === "removed") return NO_SUCH_MEMBER;
  // They stay a member, since their score stands if they have a seat.
  const removed = withMember(room, { ...member, token: "", presence: { kind: "removed" } });
  return { ...removed, barred: [...room.barred, member.token].slice(-LIMITS.barredTokens) };
}

export function makeHost(room: Room, id: MemberId): Room | Refusal {
  const heir = named(room, id);
  return heir?.kind === "person" && isPresent(heir) && id !== room.host ? { ...room, host: id } : NO_SUCH_MEMBER;
}
