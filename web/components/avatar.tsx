import type { Player } from "../games/game-ui.ts";
import "./avatar.css";

/** A player's colour and initial: round for a person, square for a bot. It is sized by the font around it. */
export function Avatar({ player }: { player: Player }) {
  return (
    <span class={player.bot ? "avatar bot" : "avatar"} style={{ background: player.colour }} aria-hidden="true">
      {player.initial}
    </span>
  );
}
