import { clsx } from "clsx";
import type { ShownCard } from "../../../src/games/match-maker/types.ts";
import { Picture } from "../../ui/picture.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./card.module.css";

export const loadDeck = () => import("./deck/board.tsx");

export type Shown = Omit<ShownCard, "card">;

/**
 * "turning" is a tapped card whose picture has not arrived, "returning" a missed one on its way back, and "won" a
 * matched one on its way to a score.
 */
export type CardLook = "down" | "turning" | "up" | "missed" | "returning" | "won" | "gone";

/** How a card is drawn. It fills its parent, whose font size must be its shorter side. */
export function Card({ look, face, dealt }: { look: CardLook; face: Shown | undefined; dealt?: boolean }) {
  return (
    <>
      {look !== "gone" && (
        <span class={clsx(styles.root, dealt && styles.dealt)} data-look={look}>
          <span class={styles.back} />
          {look !== "down" && <span class={styles.face}>{face && <Face {...face} />}</span>}
        </span>
      )}
      {(look === "gone" || look === "won") && <span class={styles.gap} />}
    </>
  );
}

/** A picture, or else what a deck has in its place. */
export function Face(face: Shown) {
  const deck = useLoaded(!!face.text && loadDeck);
  return face.text ? deck && <deck.Face {...face} /> : <Picture name={face.picture} />;
}
