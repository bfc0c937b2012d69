// A deck laid face up on the table.

import { clsx } from "clsx";
import words from "#words/deck";
import { type Deck, faceOfPicture } from "../../../src/games/deck.ts";
import type { Side } from "../../../src/games/match-maker/types.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { NO_LANGUAGE } from "../../decks/reader/languages.ts";
import { DeckFace } from "../../games/match-maker/deck/face.tsx";
import { kindOf } from "../../games/match-maker/faces/list.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { namePicture, Picture } from "../../ui/picture.tsx";
import styles from "./cards.module.css";

const SIDES: Side[] = [0, 1];

/** For the `lang` of a side's words, by which a browser chooses their shapes and a screen reader its voice. */
export function langOf(languages: Deck["languages"], side: Side): string | undefined {
  return languages?.[side] === NO_LANGUAGE ? undefined : languages?.[side];
}

export function Face({ text, side, lang }: { text: string; side: Side; lang?: string | undefined }) {
  return (
    <span class={styles.sample} lang={lang}>
      <DeckFace text={text} side={side} grows />
    </span>
  );
}

export function Pairs({ pairs, languages, look }: Pick<Deck, "pairs" | "languages"> & { look?: string }) {
  return (
    <ol class={clsx("plain-list", styles.pairs, look)} aria-label={words.cards}>
      {pairs.map((pair, place) => (
        <li key={place}>
          {SIDES.map((side) => {
            const name = kindOf(pair[side]).name({ text: pair[side] });
            return (
              <span key={side} role="img" aria-label={name.text} translate={Boolean(name.lang)}>
                <Face text={pair[side]} side={side} lang={langOf(languages, side)} />
              </span>
            );
          })}
        </li>
      ))}
    </ol>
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
