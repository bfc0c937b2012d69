import { Picture } from "./picture.tsx";
import "./card.css";

/** "turning" is a tapped card whose picture has not arrived, and "won" a matched one that has yet to fly off. */
export type CardLook = "down" | "turning" | "up" | "missed" | "won" | "gone";

/** How a card is drawn. It fills its parent, which sets `--unit` to a hundredth of its shorter side. */
export function Card({ look, picture }: { look: CardLook; picture: string | undefined }) {
  return (
    <span class="memory-card" data-look={look}>
      {/* The emblem shares a file with the pictures, so they have all arrived before the first flip. */}
      <span class="card-back">
        <Picture name="card back" />
      </span>
      <span class="card-face">{picture && <Picture name={picture} />}</span>
    </span>
  );
}
