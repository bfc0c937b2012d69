import { everyoneIn, type Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";

/** Those who want a seat in the next game. Someone who has asked for an absent member's place is dealt in as that member. */
export function nextPlayers(visit: Visit): Player[] {
  const claimed = visit.members.map(({ claims }) => claims);
  return everyoneIn(visit).filter(
    (one) => claimed.includes(one.id) || (visit.members.includes(one) && !one.out && !one.left && !one.claims),
  );
}
