// A presenter runs the room from a big screen, and does not play. They are an owner with no name, who always sits out
// and is on no list. The room is theirs until they hand it over, so that it never falls to one of a class.
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { personWithToken, presenterOf, withMember, withNewMember } from "../members.ts";
import { freeMark } from "../pictures.ts";
import type { Member, Person, Room } from "../room.ts";
import { SPENT } from "./claims.ts";
import { NOT_HOST } from "./host.ts";
import { join, NEWCOMER } from "./joining.ts";

export const NOT_FOR_A_PRESENTER = refuse("not-seated", "not-for-a-presenter");

export function present(room: Room, token: string): Room | Refusal {
  if (token !== room.ownerToken) return NOT_HOST;
  const known = personWithToken(room, token);
  if (known) return known.presents ? join(room, { token, name: "" }) : refuse("already-seated", "already-seated");
  const presenter = { ...NEWCOMER, token, name: "", out: true, presents: true } as const;
  return withNewMember({ ...room, namesHidden: true }, (given) => ({ ...presenter, ...given }));
}

/** For a presenter who has handed the room over. Nobody is left who could show names, so they are shown. */
export function withoutPresenter(room: Room, { id, name, colour }: Person): Room {
  return { ...withMember(room, { ...SPENT, id, name, colour }), namesHidden: false };
}

export function showNames(room: Room, shown: boolean): Room | Refusal {
  return presenterOf(room) ? { ...room, namesHidden: !shown } : refuse("not-host", "only-a-presenter");
}

/** In a presenter's room everyone has a picture, to go by while names are hidden. */
export function givePictures(room: Room): Room {
  if (!presenterOf(room)) return room;
  const lacksOne = (one: Member) =>
    !one.mark && (one.kind === "person" ? one.token && !one.presents : one.kind !== "bot");
  return room.members
    .filter(lacksOne)
    .reduce((given, member) => withMember(given, { ...member, mark: freeMark(given, member.id) }), room);
}
