// Who gets in. Only people who are present, and their guests, count towards a full room.
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import {
  attendanceOf,
  headCount,
  heldBy,
  isAround,
  isNeeded,
  isPresent,
  personWithToken,
  seatsHeldBy,
  withMember,
  withNewMember,
  withoutMember,
} from "./members.ts";
import { cleanName, distinctName } from "./names.ts";
import { type Member, type Person, phaseOf, type Room } from "./room.ts";

export const FULL = refuse("room-full", "too-many-people", { most: LIMITS.people });

export function join(room: Room, token: string, typedName: string): Room | Refusal {
  if (room.barred.includes(token)) return refuse("removed", "removed");
  const known = personWithToken(room, token);
  return known ? welcomeBack(room, known) : admit(room, token, typedName);
}

function welcomeBack(room: Room, person: Person): Room | Refusal {
  if (person.presence.kind === "connected") return room;
  // A phone that locked must not cost its owner their game, even if a latecomer has since filled the room.
  const isExpected =
    person.id === room.host || (phaseOf(room) === "playing" && seatsHeldBy(room, person.id).length > 0);
  const party = heldBy(room, person.id);
  if (!hasPlaceFor(room, party.length) && !isPresent(person) && !isExpected) return FULL;
  // While they were off the list, someone else may have taken their names.
  const back = withMember(room, { ...person, presence: { kind: "connected" }, missedCall: false });
  return heldBy(back, person.id).reduce(
    (named, member) => withMember(named, { ...member, name: distinctName(named, member.name, member.id) }),
    back,
  );
}

function admit(room: Room, token: string, typedName: string): Room | Refusal {
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  const isFounder = token === room.founder;
  if (room.locked && !isFounder) return refuse("locked", "locked");
  if (!hasPlaceFor(room, 1)) return FULL;

  const roomWithPlace = freeAPlace(room);
  const joined = withNewMember(roomWithPlace, (given) => ({
    kind: "person",
    ...given,
    name: distinctName(roomWithPlace, name),
    token,
    presence: { kind: "connected" },
    out: false,
    missedCall: false,
    gamesWaited: 0,
    recentChanges: [],
  }));
  return isFounder ? { ...joined, founder: null, host: personWithToken(joined, token)?.id ?? null } : joined;
}

export function hasPlaceFor(room: Room, newcomers: number): boolean {
  return headCount(room) + newcomers <= LIMITS.people;
}

/**
 * Forgets whoever is least likely to return, if their place is needed. An absent host or player takes up no place
 * and is never forgotten, so a game and its result keep their names.
 */
export function freeAPlace(room: Room): Room {
  const absent = room.members.filter(({ id }) => !isPresent(attendanceOf(room, id)) && !isNeeded(room, id));
  if (headCount(room) + absent.length < LIMITS.people) return room;
  const [forgotten] = absent.sort((one, other) => lastAround(room, one) - lastAround(room, other));
  return forgotten ? withoutMember(room, forgotten.id) : room;
}

/** All who are off the list count as having gone at the beginning of time. */
function lastAround(room: Room, { id }: Member): number {
  const attendance = attendanceOf(room, id);
  return isAround(attendance) && "since" in attendance.presence ? attendance.presence.since : 0;
}
