import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { isListed, people, personWithToken, withMember, withNewMember, withoutMember } from "./members.ts";
import { cleanName, distinctName } from "./names.ts";
import type { Person, Room } from "./room.ts";

export function join(room: Room, token: string, typedName: string): Room | Refusal {
  if (room.barred.includes(token)) return refuse("removed", "removed");
  const known = personWithToken(room, token);
  return known ? welcomeBack(room, known) : admit(room, token, typedName);
}

function welcomeBack(room: Room, person: Person): Room {
  if (person.presence.kind === "connected") return room;
  // While they were off the list, someone else may have taken their name.
  const name = distinctName(room, person.name, person.id);
  return withMember(room, { ...person, name, presence: { kind: "connected" }, missedCall: false });
}

function admit(room: Room, token: string, typedName: string): Room | Refusal {
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  const isFounder = token === room.founder;
  if (room.locked && !isFounder) return refuse("locked", "locked");
  const roomWithPlace = freeAPlace(room);
  if (!roomWithPlace) return refuse("room-full", "too-many-people", { most: LIMITS.people });

  const joined = withNewMember(roomWithPlace, (id) => ({
    kind: "person",
    id,
    name: distinctName(room, name),
    token,
    presence: { kind: "connected" },
    out: false,
    missedCall: false,
    gamesWaited: 0,
    recentChanges: [],
  }));
  return isFounder ? { ...joined, founder: null, host: personWithToken(joined, token)?.id ?? null } : joined;
}

/** Someone who is no longer listed is forgotten only when their place is needed. */
function freeAPlace(room: Room): Room | null {
  if (people(room).length < LIMITS.people) return room;
  const forgotten = people(room).find((person) => !isListed(room, person));
  return forgotten ? withoutMember(room, forgotten.id) : null;
}
