import type { Visit } from "../session/visit.ts";
import type { Player } from "../ui/players.tsx";

/** Nothing stands beside a name: a player's tools open from it. */
export function MemberTools(_: { visit: Visit; member: Player }) {
  return null;
}
