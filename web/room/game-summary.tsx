import type { GameId } from "../../src/games/list.ts";
import { Cover } from "../games/cover.tsx";
import { GAME_ENTRIES } from "../games/list.ts";
import { Heading } from "../ui/page.tsx";
import styles from "./game-summary.module.css";

/** The game's picture, title and its blurb. The title is the screen's heading. */
export function GameSummary({ game }: { game: GameId }) {
  return (
    <div class={styles.root}>
      <Cover game={game} look={styles.cover} />
      <div>
        <Heading look={styles.title}>{GAME_ENTRIES[game].title}</Heading>
        <p class="quiet">{GAME_ENTRIES[game].blurb}</p>
      </div>
    </div>
  );
}
