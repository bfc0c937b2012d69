// The pictures on Match Maker's cards, which players also take as their marks.

import { clsx } from "clsx";
import { LANGUAGE } from "#words/language";
import names from "#words/pictures";
import sprite from "./art/pictures.svg";
import styles from "./picture.module.css";

/** A symbol of the sprite, such as "red star". It fills its box, or is `small` beside words. What holds it gives it a name. */
export function Picture({ name, small, look }: { name: string; small?: boolean; look?: string }) {
  return (
    <svg class={clsx(small ? styles.small : styles.root, look)} aria-hidden="true">
      <use href={`${sprite}#${keyOf(name)}`} />
    </svg>
  );
}

/** A picture's wire value is its English name, so the English page is spared the catalogue. */
export function namePicture(picture: string): string {
  return LANGUAGE === "en" ? picture : names[keyOf(picture) as keyof typeof names];
}

/** A name as this page reads it. One that is its bearer's picture, perhaps with a number, is in the page's language. */
export function readName({ name, mark }: { name: string; mark?: string | undefined }): string {
  if (name.replace(/ \d+$/, "") !== mark) return name;
  return name.replace(mark, namePicture(mark) ?? mark).replace(/./, (first) => first.toUpperCase());
}

/** A picture's key in the sprite and in the catalogue. */
function keyOf(picture: string): string {
  return picture.replace(" ", "-");
}
