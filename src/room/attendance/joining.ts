// Who gets in. Only people who are present, and their guests, count towards a full room.
import type { Help, MemberId } from "../../games/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { headCount, heldBy, isPresent, memberOf, personWithToken, withMember, withNewMember } from "../members.ts";
import { cleanName } from "../names.ts";
import { distinctLook } from "../pictures.ts";
import { type Person, phaseOf, type Room } from "../room.ts";
import { makeSpace, namedInGame } from "./roster.ts";

export const FULL = refuse("room-full", "too-many-people", { most: LIMITS.people });
export const LOCKED = refuse("locked", "locked");

export interface Arrival {
  token: string;
  /** As it was typed. */
  name: string;
  /** The picture that they would like, if it is free. */
  mark?: string | undefined;
  /** The help that their device remembers. It counts only for a new member. */
  help?: Help | undefined;
}

export const NEWCOMER = {
  kind: "person",
  presence: { kind: "connected" },
  out: false,
  missedCall: false,
  recentChanges: [],
} satisfies Partial<Person>;

export function join(room: Room, arrival: Arrival): Room | Refusal {
  const known = personWithToken(room, arrival.token);
  if (known?.presence.kind === "removed") return refuse("removed", "removed");
  if (room.photos?.keptOut.includes(arrival.token)) return LOCKED;
  if (known) return welcomeBack(room, known, arrival.token);
  const entered = letIn(room, arrival);
  const isKeptOut = room.locked && arrival.token !== room.ownerToken;
  return isKeptOut && !("reason" in entered && entered.reason === "bad-name") ? LOCKED : entered;
}

/** Lets someone in whatever the lock says. Someone who was removed has their place and points back, under the name that they now give. */
export function letIn(room: Room, { token, name: typed, mark, help }: Arrival): Room | Refusal {
  const name = cleanName(typed);
  if (typeof name !== "string") return name;
  const known = personWithToken(room, token);
  if (known) return welcomeBack(withMember(room, { ...known, name }), { ...known, name }, token);
  if (!hasPlaceFor(room, 1) && token !== room.ownerToken) return FULL;

  const roomy = makeSpace(room);
  const look = distinctLook(roomy, { name, mark });
  return withNewMember(roomy, (given) => ({ ...NEWCOMER, ...given, ...look, token, help }));
}

export function hasPlaceFor(room: Room, newcomers: number): boolean {
  return headCount(room) + newcomers <= LIMITS.people;
}

/** A phone that locked must not cost its owner their room or their game, even if latecomers have since filled the room. */
export function isExpected(room: Room, id: MemberId): boolean {
  const isPlaying = phaseOf(room) === "playing" && namedInGame(room).includes(id);
  return isPlaying || id === personWithToken(room, room.ownerToken)?.id;
}

/** Someone else may have taken the names or pictures of those who are back on the list. */
function madeDistinct(room: Room, returned: { id: MemberId }[]): Room {
  return returned.reduce((changed: Room, { id }) => {
    const member = memberOf(changed, id);
    return withMember(changed, { ...member, ...distinctLook(changed, member, id) });
  }, room);
}

function welcomeBack(room: Room, person: Person, token: string): Room | Refusal {
  if (person.presence.kind === "connected" && person.token === token) return room;
  const party = heldBy(room, person.id);
  if (!isPresent(person) && !hasPlaceFor(room, party.length) && !isExpected(room, person.id)) return FULL;
  const lentBy = person.token === token ? person.lentBy : undefined;
  const back = withMember(room, { ...person, token, lentBy, presence: { kind: "connected" }, missedCall: false });
  return madeDistinct(back, party);
}
