// Adding guests and bots. One who was taken away and is added again is the same member, with the same points.
import type { Skill } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { lacksRole } from "./attendance/host.ts";
import { type Arrival, FULL, hasPlaceFor, LOCKED } from "./attendance/joining.ts";
import { makeSpace } from "./attendance/roster.ts";
import { heldBy, withMember, withNewMember } from "./members.ts";
import { cleanName, looksAlike, nameForBot } from "./names.ts";
import { distinctLook } from "./pictures.ts";
import type { Person, Room } from "./room.ts";

export function addGuest(
  room: Room,
  holder: Person,
  { name: typed, mark, help }: Omit<Arrival, "token">,
): Room | Refusal {
  const name = cleanName(typed);
  if (typeof name !== "string") return name;
  // A lock keeps new people out, however they come. A host, who may let anyone in, may still bring one.
  if (room.locked && lacksRole(room, holder, "host")) return LOCKED;
  const guests = heldBy(room, holder.id).filter(({ kind }) => kind === "guest");
  if (guests.length >= LIMITS.guests) return refuse("too-many-guests", "too-many-guests", { most: LIMITS.guests });
  if (!hasPlaceFor(room, 1)) return FULL;

  const known = room.members
    .filter((member) => member.kind === "guest")
    .find((guest) => guest.holder === holder.id && guest.gone === "taken-away" && looksAlike(guest.name, name));
  if (known) return withMember(room, { ...known, gone: undefined, out: false });
  const roomy = makeSpace(room);
  const guest = { kind: "guest", ...distinctLook(roomy, { name, mark }), holder: holder.id, out: false, help } as const;
  return withNewMember(roomy, (given) => ({ ...guest, ...given }));
}

export function addBot(room: Room, skill: Skill): Room | Refusal {
  const bots = room.members.filter((member) => member.kind === "bot");
  if (bots.filter(({ gone }) => !gone).length >= LIMITS.bots) {
    return refuse("too-many-bots", "too-many-bots", { most: LIMITS.bots });
  }
  const known = bots.find(({ gone }) => gone === "taken-away");
  if (known) return withMember(room, { ...known, skill, gone: undefined });
  return withNewMember(room, (given) => ({ kind: "bot", ...given, name: nameForBot(room), skill }));
}
