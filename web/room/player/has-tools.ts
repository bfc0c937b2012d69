// This comes with the first script, and the tools themselves only when a name is tapped.
import type { Visit } from "../../session/visit.ts";
import type { Player } from "../../ui/players.tsx";

/** Whether any of `PLAYER_TOOLS` is for this screen to use on that player, whose name is then a button. */
export function hasTools(visit: Visit, player: Player): boolean {
  const { room, mine, hosting, owning } = visit;
  if (player.bot) return hosting && room.phase === "lobby";
  return (
    owning ||
    mine.includes(player) ||
    (hosting && player.holder !== room.owner && !room.presenter) ||
    mayBeMe(visit, player)
  );
}

/** Someone with no seat in a running game can ask for an absent person's. */
export function mayBeMe({ room, me, place, viewpoint }: Visit, { present, bot }: Player): boolean {
  const isPlaying = room.phase === "playing" && viewpoint.held?.[0];
  return Boolean(me && !present && !bot && !isPlaying && place === "server");
}
