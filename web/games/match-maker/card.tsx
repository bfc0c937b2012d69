import { Picture } from "../../ui/picture.tsx";
import "./card.css";

/** "turning" is a tapped card whose picture has not arrived, and "won" a matched one that has yet to fly off. */
export type CardLook = "down" | "turning" | "up" | "missed" | "won" | "gone";

/** How a card is drawn. It fills its parent, which sets `--unit` to a hundredth of its shorter side. */
export function Card({ look, picture }: { look: CardLook; picture: string | undefined }) {
  return (
    <span class="memory-card" data-look={look}>
      <span class="card-back" />
      <span class="card-face">{picture && <Picture name={picture} />}</span>
    </span>
  );
}
