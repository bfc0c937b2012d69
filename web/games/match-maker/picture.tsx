import sprite from "./pictures.svg";

/** A symbol of the sprite, such as "red star". It fills its box, and whatever holds it gives it a name in words. */
export function Picture({ name }: { name: string }) {
  return (
    <svg class="picture" aria-hidden="true">
      <use href={`${sprite}#${name.replace(" ", "-")}`} />
    </svg>
  );
}
