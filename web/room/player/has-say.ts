import type { Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";

/** Whether this screen may change a player's name or help. A stand-in has no say over the owner's device, or in a presenter's room. */
export function hasSayOver({ room, me, hosting, owning }: Visit, { holder }: Player): boolean {
  return holder === me?.id || owning || (hosting && !room.presenter && (holder === null || holder !== room.owner));
}
