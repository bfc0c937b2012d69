// A deck laid face up on the table.

import { clsx } from "clsx";
import words from "#words/deck";
import { faceOfPicture, type Pair, pictureOn } from "../../../src/games/deck.ts";
import type { Side } from "../../../src/games/match-maker/types.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { DeckFace } from "../../games/match-maker/deck/face.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { namePicture, Picture } from "../../ui/picture.tsx";
import styles from "./cards.module.css";

const SIDES: Side[] = [0, 1];

/** A face is cut to this many characters, which is enough to see that it is too long. */
const MOST_SHOWN = 500;

export function Face({ text, side }: { text: string; side: Side }) {
  return (
    <span class={styles.sample}>
      <DeckFace text={text.slice(0, MOST_SHOWN)} side={side} grows />
    </span>
  );
}

interface PairsProps {
  look?: string;
  pairs: Pair[];
  /** Whether the pair at this place has a problem. */
  isMarked?(place: number): boolean;
  onTap?(place: number, side: Side): void;
}

export function Pairs({ pairs, look, isMarked, onTap }: PairsProps) {
  return (
    <ol class={clsx("plain-list", styles.pairs, look)} aria-label={words.cards}>
      {pairs.map((pair, place) => (
        <li key={place} class={isMarked?.(place) ? styles.marked : undefined}>
          {SIDES.map((side) => (
            <Card key={side} text={pair[side]} side={side} onTap={onTap && (() => onTap(place, side))} />
          ))}
        </li>
      ))}
    </ol>
  );
}

function Card({ text, side, onTap }: { text: string; side: Side; onTap: (() => void) | undefined }) {
  const picture = pictureOn(text);
  const name = picture ? namePicture(picture) : text || words.blankCard;
  const face = <Face text={text} side={side} />;
  return onTap ? (
    <button type="button" aria-label={name} translate={name !== text} onClick={onTap}>
      {face}
    </button>
  ) : (
    <span role="img" aria-label={name} translate={name !== text}>
      {face}
    </span>
  );
}

export function PictureChoice({ onChoose, onClose }: { onChoose(face: string): void; onClose(): void }) {
  return (
    <Dialog title={words.choosePicture} onClose={onClose}>
      <div class={styles.pictures}>
        {PICTURES.map((picture) => (
          <button
            key={picture}
            type="button"
            aria-label={namePicture(picture)}
            onClick={() => onChoose(faceOfPicture(picture))}
          >
            <Picture name={picture} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
