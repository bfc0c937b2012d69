// Who gets in. Only people who are present count towards a full room.
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { isAround, isPresent, people, personWithToken, withMember, withNewMember, withoutMember } from "./members.ts";
import { cleanName, distinctName } from "./names.ts";
import { type Person, phaseOf, type Room, seatsOf } from "./room.ts";

const FULL = refuse("room-full", "too-many-people", { most: LIMITS.people });

export function join(room: Room, token: string, typedName: string): Room | Refusal {
  if (room.barred.includes(token)) return refuse("removed", "removed");
  const known = personWithToken(room, token);
  return known ? welcomeBack(room, known) : admit(room, token, typedName);
}

function welcomeBack(room: Room, person: Person): Room | Refusal {
  if (person.presence.kind === "connected") return room;
  // A phone that locked must not cost its owner their game, even if a latecomer has since filled the room.
  const isExpected = person.id === room.host || (phaseOf(room) === "playing" && seatsOf(room).includes(person.id));
  if (isFull(room) && !isPresent(person) && !isExpected) return FULL;
  // While they were off the list, someone else may have taken their name.
  const name = distinctName(room, person.name, person.id);
  return withMember(room, { ...person, name, presence: { kind: "connected" }, missedCall: false });
}

function admit(room: Room, token: string, typedName: string): Room | Refusal {
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  const isFounder = token === room.founder;
  if (room.locked && !isFounder) return refuse("locked", "locked");
  if (isFull(room)) return FULL;

  const roomWithPlace = freeAPlace(room);
  const joined = withNewMember(roomWithPlace, (id) => ({
    kind: "person",
    id,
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

function isFull(room: Room): boolean {
  return people(room).filter(isPresent).length >= LIMITS.people;
}

/**
 * Forgets the person least likely to return, if their place is needed. An absent host or player takes up no place
 * and is never forgotten, so a game and its result keep their names.
 */
function freeAPlace(room: Room): Room {
  const kept = [room.host, ...seatsOf(room)];
  const inPlaces = people(room).filter((person) => isPresent(person) || !kept.includes(person.id));
  if (inPlaces.length < LIMITS.people) return room;
  const [forgotten] = inPlaces.filter((person) => !isPresent(person)).sort((a, b) => lastAround(a) - lastAround(b));
  return forgotten ? withoutMember(room, forgotten.id) : room;
}

/** All who are off the list count as having gone at the beginning of time. */
function lastAround(person: Person): number {
  return isAround(person) && "since" in person.presence ? person.presence.since : 0;
}
