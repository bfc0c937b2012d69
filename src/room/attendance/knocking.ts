// Getting into a room that is locked, or that one was removed from. Who is waiting at the door is kept by src/live.
import type { MemberId } from "../../games/game.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import { isPresent, isRemoved, people, personWithToken, seatOf } from "../members.ts";
import { cleanName, looksAlike } from "../names.ts";
import { pictureIn } from "../pictures.ts";
import type { Person, Room } from "../room.ts";
import { claim, giveSeat } from "./claims.ts";
import { isOwner, lacksRole, mayHaveStandIn } from "./host.ts";
import { type Arrival, letIn } from "./joining.ts";
import { shown } from "./roster.ts";

/** A phone that is only locked is usually back within this. */
const DEVICE_IS_DEAD_AFTER = 2 * 60_000;

/** The host lets someone in, and with `as` gives them that absent member's seat in the same step. Photos cannot be unseen, so with any it takes the owner. */
export function admit(room: Room, host: Person, arrival: Arrival, as?: MemberId): Room | Refusal {
  const lack = lacksRole(room, host, wasRemoved(room, arrival) || room.photos ? "owner" : "host");
  const photos = room.photos && { ...room.photos, keptOut: room.photos.keptOut.filter((one) => one !== arrival.token) };
  return lack ?? enter({ ...room, photos }, arrival, as, isOwner(room, host) ? "owner" : "stand-in");
}

/**
 * A room that has only ever had one device has nobody else to answer a knock. Once that device is as good as dead, someone
 * who knows its player's name, which a locked room does not tell, is lent the seat. They stand in, and no more.
 * A picture will not do, since anyone could try them all. Nor will a name while there are photos.
 */
export function recover(room: Room, arrival: Arrival, now: number): Room | Refusal | null {
  if (!mayHaveStandIn(room)) return null;
  const [only, ...others] = people(room).filter(({ token }) => token !== "");
  const isDead = only && "since" in only.presence && now >= only.presence.since + DEVICE_IS_DEAD_AFTER;
  if (!isDead || room.photos || others.length > 0 || pictureIn(only.name) || !looksAlike(only.name, arrival.name))
    return null;
  return enter(room, arrival, only.id, "stand-in");
}

export function wasRemoved(room: Room, { token }: Arrival): boolean {
  return personWithToken(room, token)?.presence.kind === "removed";
}

/** The absent member whose name this is, if there is one. */
export function absentNamesake(room: Room, name: string): MemberId | undefined {
  const isAbsent = (id: MemberId) => !isPresent(seatOf(room, id)) && !isRemoved(room, id);
  return shown(room).find(
    (one) => one.kind !== "bot" && !("sameAs" in one) && isAbsent(one.id) && looksAlike(one.name, name),
  )?.id;
}

/** For someone who is not told of the other members. */
export function claimByName(room: Room, claimant: Person, typed: string): Room | Refusal {
  const name = cleanName(typed);
  if (typeof name !== "string") return name;
  const namesake = absentNamesake(room, name);
  return namesake ? claim(room, claimant, namesake) : refuse("no-such-member", "no-such-name");
}

function enter(room: Room, arrival: Arrival, as: MemberId | undefined, by: "owner" | "stand-in"): Room | Refusal {
  const entered = letIn(room, arrival);
  const person = "reason" in entered ? undefined : personWithToken(entered, arrival.token);
  if ("reason" in entered || !person || as === undefined) return entered;
  const claimed = claim(entered, person, as);
  return "reason" in claimed ? claimed : giveSeat(claimed, as, person.id, by);
}
