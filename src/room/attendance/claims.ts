// One person is one line, on whichever device they come back. A claim is only a question to the host, and shows its maker
// nothing. The claimed member keeps their id, and so their name, points, hand and guests. All that moves is the device.
import type { MemberId } from "../../games/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { withPointsMoved } from "../evening.ts";
import {
  findMember,
  headCount,
  heldBy,
  isPresent,
  isRemoved,
  personWithToken,
  type Seat,
  seatOf,
  withMember,
} from "../members.ts";
import { dealtGame, type Guest, isPlayedApart, type Member, type Person, phaseOf, type Room } from "../room.ts";
import { ONLY_THE_OWNER } from "./host.ts";
import { FULL, isExpected } from "./joining.ts";
import { findShown, namedInGame } from "./roster.ts";

type Human = Person | Guest;

const NO_SUCH_CLAIM = refuse("no-such-member", "no-such-claim");
const NOT_CLAIMABLE = refuse("no-such-member", "not-claimable");

/** A claim replaces its maker's last, and `null` only takes that back. */
export function claim(room: Room, claimant: Human, id: MemberId | null): Room | Refusal {
  if ((id ?? undefined) === claimant.claims) return room;
  return (id !== null && objectionTo(room, claimant, id)) || withMember(room, { ...claimant, claims: id ?? undefined });
}

export function declineClaim(room: Room, id: MemberId): Room | Refusal {
  const claimant = findHuman(room, id);
  return claimant?.claims ? claim(room, claimant, null) : NO_SUCH_CLAIM;
}

/**
 * The owner gives a seat for good. A stand-in only lends it, since the device that had it can take it back. So a stand-in
 * can give only a person's seat, and only to a newcomer's device: anything more could not be undone.
 */
export function giveSeat(room: Room, id: MemberId, to: MemberId, by: "owner" | "stand-in"): Room | Refusal {
  const [seat, claimant] = [findHuman(room, id), findHuman(room, to)];
  if (!seat || claimant?.claims !== id) return NO_SUCH_CLAIM;
  const { name, approvedName, colour, mark, help, gamesWaited } = seat;
  let merged: Human = { ...claimant, id, name, approvedName, colour, mark, help, gamesWaited, claims: undefined };
  if (by === "stand-in") {
    const hasHistory = room.evening.scores.some(({ member }) => member === to);
    if (seat.kind !== "person" || merged.kind !== "person" || merged.lentBy || hasHistory) return ONLY_THE_OWNER;
    merged = { ...merged, lentBy: seat.lentBy ?? (seat.token || undefined) };
  }
  // Whoever is lent the owner's seat is most likely the owner, on another phone, and so stands in from now on.
  const isOwnersSeat = by === "stand-in" && id === personWithToken(room, room.ownerToken)?.id;
  const given = withoutSpare(withMember(isOwnersSeat ? { ...room, standIn: id } : room, merged), claimant, merged);
  return headCount(given) > Math.max(LIMITS.people, headCount(room)) && !isExpected(room, id) ? FULL : given;
}

/** A claim lasts for as long as it could be made: not once the claimed member is back, or its maker goes. */
export function dropLapsedClaims(room: Room): Room {
  // In a game that is played apart, the owner answers on another day.
  const waits = (seat: Seat) => isPresent(seat) || (isPlayedApart(room) && "since" in seat.presence);
  const hasLapsed = (member: Member): member is Human =>
    member.kind !== "bot" &&
    member.claims !== undefined &&
    (!waits(seatOf(room, member.id)) || objectionTo(room, member, member.claims) !== null);
  return room.members.filter(hasLapsed).reduce((rest, one) => withMember(rest, { ...one, claims: undefined }), room);
}

function objectionTo(room: Room, claimant: Human, id: MemberId): Refusal | null {
  // Two seats of a running game cannot become one. At its final count they can, and where each plays apart.
  const isSeated = phaseOf(room) === "playing" && !isPlayedApart(room) && namedInGame(room).includes(claimant.id);
  if (isSeated) return refuse("already-seated", "already-seated");
  const seat = findShown(room, id);
  if (!seat || seat.kind === "bot" || "sameAs" in seat || isRemoved(room, id)) return NOT_CLAIMABLE;
  if (claimant.kind === "guest" && id === personWithToken(room, room.ownerToken)?.id) return NOT_CLAIMABLE;
  if (isPresent(seatOf(room, id))) return refuse("no-such-member", "seat-in-use");
  const party = [...heldBy(room, id), ...heldBy(room, seatOf(room, claimant.id).holder ?? "")];
  const isTooMany = party.filter(({ kind }) => kind === "guest").length > LIMITS.guests;
  return isTooMany ? refuse("too-many-guests", "too-many-guests", { most: LIMITS.guests }) : null;
}

/** The claimant's own entry is spent. Whatever it had, such as points, guests or the host's role, goes to the seat. */
function withoutSpare(room: Room, spare: Human, seat: Human): Room {
  const moved = <Id>(id: Id) => (id === spare.id ? seat.id : id);
  const holder = seat.kind === "guest" ? seat.holder : seat.id;
  const { id, colour } = spare;
  const members = room.members.map((member): Member => {
    if (member.id === id) return { ...SPENT, id, name: seat.name, colour, sameAs: seat.id };
    return member.kind === "guest" && moved(member.holder) === seat.id ? { ...member, holder } : member;
  });
  const game = dealtGame(room);
  const stage = game?.pausedBy === id ? { ...game, pausedBy: seat.id } : room.stage;
  const notice = room.notice?.member === seat.id ? null : room.notice;
  return withPointsMoved({ ...room, members, stage, notice, standIn: moved(room.standIn) }, id, seat.id);
}

/** A person whom no token opens. */
export const SPENT: Omit<Person, "id" | "name" | "colour"> = {
  kind: "person",
  token: "",
  presence: { kind: "left" },
  out: false,
  missedCall: false,
  gamesWaited: 0,
  recentChanges: [],
};

function findHuman(room: Room, id: MemberId): Human | undefined {
  const member = findMember(room, id);
  return member?.kind === "bot" ? undefined : member;
}
