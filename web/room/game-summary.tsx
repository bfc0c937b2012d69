import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { GameId } from "../../src/games/list.ts";
import { Cover } from "../games/cover.tsx";
import { GAME_ENTRIES } from "../games/list.ts";
import { Heading } from "../ui/page.tsx";
import styles from "./game-summary.module.css";

/** The game's picture and title, with a line `about` it. The title is the screen's heading. */
export function GameSummary({ game, about, tv }: { game: GameId; about?: ComponentChildren; tv?: boolean }) {
  return (
    <div class={clsx(styles.root, tv && styles.tv)}>
      <Cover game={game} look={styles.cover} />
      <div>
        <Heading look={styles.title}>{GAME_ENTRIES[game].title}</Heading>
        {about && <p class={tv ? undefined : "quiet"}>{about}</p>}
      </div>
    </div>
  );
}
