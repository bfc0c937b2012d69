import { LANGUAGE } from "#words/language";
import names from "#words/pictures";
import sprite from "./pictures.svg";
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

/** A symbol of the sprite, such as "red star". It fills its box, and whatever holds it gives it a name in words. */
export function Picture({ name }: { name: string }) {
  return (
    <svg class="picture" aria-hidden="true">
      <use href={`${sprite}#${keyOf(name)}`} />
    </svg>
  );
}

/** A picture's wire value is its English name, so the English page is spared the catalogue. */
export function namePicture(picture: string): string {
  return LANGUAGE === "en" ? picture : names[keyOf(picture) as keyof typeof names];
}

/** In the sprite and in the catalogue. */
function keyOf(picture: string): string {
  return picture.replace(" ", "-");
}
