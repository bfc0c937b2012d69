// People who play on someone else's device. Who acts for them, and whether they are here, is in members.ts.
import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { FULL, freeAPlace, hasPlaceFor } from "./joining.ts";
import { heldBy, withMember, withNewMember, withoutMember } from "./members.ts";
import { cleanName, distinctName } from "./names.ts";
import { type Guest, type Room, seatsOf } from "./room.ts";

export function addGuest(room: Room, owner: MemberId, typedName: string): Room | Refusal {
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  // A lock keeps new people out, however they come. The host, who set it, may still bring one in.
  if (room.locked && owner !== room.host) return refuse("locked", "locked");
  const guests = heldBy(room, owner).filter(({ kind }) => kind === "guest");
  if (guests.length >= LIMITS.guests) return refuse("too-many-guests", "too-many-guests", { most: LIMITS.guests });
  if (!hasPlaceFor(room, 1)) return FULL;

  const roomWithPlace = freeAPlace(room);
  return withNewMember(roomWithPlace, (given) => ({
    kind: "guest",
    ...given,
    name: distinctName(roomWithPlace, name),
    owner,
    out: false,
    removed: false,
    gamesWaited: 0,
  }));
}

/** One who has a seat stays a member, since their score stands. */
export function removeGuest(room: Room, guest: Guest): Room {
  const isSeated = seatsOf(room).includes(guest.id);
  return isSeated ? withMember(room, { ...guest, removed: true }) : withoutMember(room, guest.id);
}
