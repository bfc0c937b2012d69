// Taking a seat back from another device. A claim is only a question to the host, and shows its maker nothing.
// The seat keeps its id, and so its name, score, hand and guests. All that moves is the token that opens it.

import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { withPointsMoved } from "./evening.ts";
import { join } from "./joining.ts";
import { heldBy, isPresent, listed, people, seatsHeldBy, withMember, withoutMember } from "./members.ts";
import { withPauserMoved } from "./pause.ts";
import type { Person, Room } from "./room.ts";

const NO_SUCH_CLAIM = refuse("no-such-member", "no-such-claim");

/** A claim replaces its maker's last, and `null` only takes that back. */
export function claim(room: Room, claimant: Person, seat: MemberId | null): Room | Refusal {
  if (seat === null) return withoutClaim(room, claimant);
  if (seat === claimant.claims) return room;
  return objectionTo(room, claimant, seat) ?? withMember(room, { ...claimant, claims: seat });
}

export function declineClaim(room: Room, id: MemberId): Room | Refusal {
  const claimant = personWithId(room, id);
  return claimant?.claims ? withoutClaim(room, claimant) : NO_SUCH_CLAIM;
}

export function giveSeat(room: Room, id: MemberId, to: MemberId): Room | Refusal {
  const [seat, claimant] = [personWithId(room, id), personWithId(room, to)];
  if (!seat || claimant?.claims !== id) return NO_SUCH_CLAIM;
  const { token, presence, out, recentChanges } = claimant;

  // They come back as any member does, which finds their guests a place too, or says that there is none.
  const back = join(withMember(withoutSpare(room, to, id), { ...seat, token }), token, seat.name);
  if ("reason" in back) return back;
  return withMember(back, { ...seat, token, presence, out, recentChanges, missedCall: false });
}

/** A claim lasts for as long as it could be made: not once its seat's owner is back, or its maker is dealt in or goes. */
export function dropLapsedClaims(room: Room): Room {
  const hasLapsed = (person: Person): boolean =>
    person.claims !== undefined && (!isPresent(person) || objectionTo(room, person, person.claims) !== null);
  return people(room).filter(hasLapsed).reduce(withoutClaim, room);
}

function objectionTo(room: Room, claimant: Person, id: MemberId): Refusal | null {
  if (seatsHeldBy(room, claimant.id).length > 0) return refuse("already-seated", "already-seated");
  const seat = listed(room).find((member) => member.id === id);
  if (seat?.kind !== "person" || seat.presence.kind === "removed") return refuse("no-such-member", "not-claimable");
  if (isPresent(seat)) return refuse("no-such-member", "seat-in-use");
  const guests = [...heldBy(room, id), ...heldBy(room, claimant.id)].filter(({ kind }) => kind === "guest");
  return guests.length > LIMITS.guests ? refuse("too-many-guests", "too-many-guests", { most: LIMITS.guests }) : null;
}

/** The claimant's own entry goes. What it had, such as guests or the host's role, goes with them to the seat. */
function withoutSpare(room: Room, spare: MemberId, seat: MemberId): Room {
  const members = room.members.map((one) =>
    one.kind === "guest" && one.owner === spare ? { ...one, owner: seat } : one,
  );
  const host = room.host === spare ? seat : room.host;
  return withPauserMoved(withoutMember(withPointsMoved({ ...room, members, host }, spare, seat), spare), spare, seat);
}

function withoutClaim(room: Room, { claims, ...person }: Person): Room {
  return claims === undefined ? room : withMember(room, person);
}

function personWithId(room: Room, id: MemberId): Person | undefined {
  return people(room).find((person) => person.id === id);
}
