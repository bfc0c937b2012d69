// A deck on paper, as cards to cut out.

import { isArtwork } from "../../../src/games/artwork.ts";
import { type Deck, pictureOn } from "../../../src/games/deck.ts";
import { kindOf } from "../../games/match-maker/faces/list.ts";
import { Picture } from "../../ui/picture.tsx";
import { usePrinted } from "../../ui/use-printed.tsx";
import { langOf } from "./cards.tsx";
import styles from "./print.module.css";

const PAIRS_IN_A_ROW = 2;

/** While this is on the page, printing prints the cards in its place. */
export function usePrintedCards(deck: Deck): void {
  usePrinted(() => <Cards deck={deck} />, [deck]);
}

function Cards({ deck: { title, pairs, languages } }: { deck: Deck }) {
  const rows = Array.from({ length: Math.ceil(pairs.length / PAIRS_IN_A_ROW) }, (_, row) =>
    pairs.slice(row * PAIRS_IN_A_ROW, (row + 1) * PAIRS_IN_A_ROW).flat(),
  );
  return (
    <div class={styles.root}>
      <p dir="auto">{title}</p>
      {rows.map((faces, row) => (
        <div key={row} class={styles.row}>
          {faces.map((face, place) => {
            const side = place % 2 ? 1 : 0;
            const picture = pictureOn(face);
            const { OnTile } = kindOf(face);
            const plain = picture ? <Picture name={picture} look={styles.picture} /> : <bdi>{face}</bdi>;
            return (
              <div
                key={place}
                data-side={side}
                lang={langOf(languages, side)}
                style={{ "--size": `${sizeOf(face)}mm` }}
              >
                {isArtwork(face) ? <OnTile text={face} /> : plain}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uff60]/g;

/**
 * In millimetres, so that a face's longest word fits the 40 across a card, and all of it fits the card. Paper cannot be
 * measured, and a letter is taken to be 0.62 of its size across, or all of it in East Asia.
 */
function sizeOf(face: string): number {
  const width = (text: string) => 0.62 * text.length + 0.4 * (text.match(WIDE)?.length ?? 0);
  const longestWord = Math.max(...face.replace(WIDE, " ").split(" ").map(width));
  return Math.min(12, Math.max(3.5, 40 / longestWord), Math.sqrt(900 / width(face)));
}
