import { clsx } from "clsx";
import type { GameId } from "../../src/games/list.ts";
import { GAME_ENTRIES } from "./list.ts";
import styles from "./cover.module.css";

/** A game's picture, as wide as its box. */
export function Cover({ game, look }: { game: GameId; look?: string }) {
  return <img class={clsx(styles.root, look)} src={GAME_ENTRIES[game].cover} alt="" width="400" height="300" />;
}
