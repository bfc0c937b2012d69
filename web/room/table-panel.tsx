import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { GameId } from "../../src/games/list.ts";
import { Cover } from "../games/cover.tsx";
import { GAME_ENTRIES } from "../games/list.ts";
import { Heading } from "../ui/page.tsx";
import styles from "./table-panel.module.css";

interface TablePanelProps {
  game: GameId;
  underTitle?: ComponentChildren;
  look?: string;
  children: ComponentChildren;
}

/** The game that is about to be dealt, around the host's choices or those who wait. */
export function TablePanel({ game, underTitle, look, children }: TablePanelProps) {
  return (
    <section class={clsx("panel", styles.root, look)}>
      <Cover game={game} look={styles.cover} />
      <div>
        <Heading>{GAME_ENTRIES[game].title}</Heading>
        {underTitle}
      </div>
      <div class={clsx("stack", styles.body)}>{children}</div>
    </section>
  );
}
