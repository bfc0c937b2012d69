// Photos laid out as cards.
import { clsx } from "clsx";
import { type ComponentChildren, toChildArray } from "preact";
import * as words from "#words/photos";
import { isPhoto } from "../../../src/games/artwork.ts";
import { artworkOf, urlOf } from "../../decks/artwork.ts";
import { IconButton, Outline } from "../../ui/buttons.tsx";
import styles from "./tiles.module.css";

/** More are drawn smaller, so that what to do next stays in view. */
const MOST_LARGE = 6;
const PORTRAIT = "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 22a8 7 0 0 1 16 0";

export function Tiles({ label, small, children }: { label: string; small?: boolean; children: ComponentChildren }) {
  const isMany = toChildArray(children).length > MOST_LARGE;
  return (
    <ul class={clsx("plain-list", styles.root, isMany && styles.many, small && styles.small)} aria-label={label}>
      {children}
    </ul>
  );
}

export function nameOf(face: string, place: number): string {
  return artworkOf(face)?.name ?? words.numbered({ place: place + 1 });
}

interface TileProps {
  /** With none, there is only the place for a photo. */
  face?: string;
  label?: string;
  /** The word or the photo that matches it, if that is not itself. */
  pair?: string | undefined;
  pressed?: boolean;
  onClick?(): void;
  onTakeOut?(): void;
}

export function Tile({ face = "", label = "", pair, pressed, onClick, onTakeOut }: TileProps) {
  const url = urlOf(face);
  const isTyped = label === artworkOf(face)?.name;
  const photo = url && <img src={url} alt={label} translate={!isTyped} draggable={false} />;
  if (!onClick) {
    return (
      <span class={styles.tile}>
        {photo ?? <Outline path={PORTRAIT} />}
        {onTakeOut && <IconButton icon="close" label={words.takeOut} look={styles.takeOut} onClick={onTakeOut} />}
      </span>
    );
  }
  return (
    <button type="button" class={styles.tile} aria-pressed={pressed} onClick={onClick}>
      {photo}
      {pair && isPhoto(pair) && <img class={styles.partner} src={urlOf(pair)} alt={artworkOf(pair)?.name ?? ""} />}
      {pair && !isPhoto(pair) && (
        <bdi class={styles.word} translate={false}>
          {pair}
        </bdi>
      )}
    </button>
  );
}
