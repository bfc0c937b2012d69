// A deck laid face up on the table.

import words from "#words/deck";
import { faceOfPicture, type Pair, pictureOn } from "../../../src/games/deck.ts";
import type { Side } from "../../../src/games/match-maker/types.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { DeckFace } from "../../games/match-maker/deck/face.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { namePicture, Picture } from "../../ui/picture.tsx";

const SIDES: Side[] = [0, 1];

/** Enough to see which card is too long. */
const MOST_SHOWN = 500;

export function Face({ text, side }: { text: string; side: Side }) {
  return (
    <span class="deck-sample">
      <DeckFace text={text.slice(0, MOST_SHOWN)} side={side} />
    </span>
  );
}

interface PairsProps {
  pairs: Pair[];
  /** Whether the pair at this place has a problem. */
  isMarked?(place: number): boolean;
  onTap?(place: number, side: Side): void;
}

export function Pairs({ pairs, isMarked, onTap }: PairsProps) {
  return (
    <ol class="deck-pairs plain-list" aria-label={words.cards}>
      {pairs.map((pair, place) => (
        <li key={place} class={isMarked?.(place) ? "marked" : undefined}>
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
      <div class="deck-pictures">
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
