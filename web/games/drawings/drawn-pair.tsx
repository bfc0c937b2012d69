// A pair as it hangs in a gallery: two cards, each over its artist's name, and the word that they are both of.
import { clsx } from "clsx";
import * as words from "#words/drawn";
import type { Drawing, DrawnPair } from "../../../src/games/drawing.ts";
import { characters } from "../../../src/words/typed.ts";
import { useBoxSize } from "../../ui/hooks.ts";
import { Avatar, Name } from "../../ui/players.tsx";
import { artistOf, describeDrawing, drawingOn, readWord, signatureOf } from "./names.ts";
import { REDRAWN_IN, Sketch } from "./sketch.tsx";
import styles from "./drawn-pair.module.css";

interface PairProps extends DrawnPair {
  /** The drawings draw themselves again, and only then does the word come. */
  redraws?: boolean | undefined;
  /** Without its artists' names and titles. */
  plain?: boolean | undefined;
  look?: string;
}

/** It is as wide as its box. The type is in proportion to the font around it. */
export function PairOnShow({ pair, word, redraws, plain, look }: PairProps) {
  const { text, lang } = readWord(word);
  // The word is there already, so a card that has only that is left out.
  const drawings = pair.flatMap((face) => drawingOn(face) ?? []);
  return (
    <figure class={clsx(styles.root, redraws && styles.redraws, look)} style={{ "--redrawn-in": `${REDRAWN_IN}ms` }}>
      <div class={styles.cards}>
        {drawings.map((drawing, place) => (
          <div key={place} class={styles.side}>
            <div class={styles.card} role="img" aria-label={describeDrawing(drawing)}>
              <Sketch strokes={drawing.strokes} redraws={redraws} look={styles.sketch} />
            </div>
            {!plain && <Signature drawing={drawing} />}
          </div>
        ))}
      </div>
      {text && (
        <figcaption class={clsx(styles.word, characters(text).length > LONG_WORD && styles.long)}>
          <bdi translate={false} lang={lang}>
            {text}
          </bdi>
        </figcaption>
      )}
    </figure>
  );
}

/** In letters. */
const LONG_WORD = 13;

/** Who drew it, and what they called it. A screen reader has both from the card. */
export function Signature({ drawing }: { drawing: Drawing }) {
  const [artist, name] = [artistOf(drawing), signatureOf(drawing)];
  return (
    <div class={styles.signature} aria-hidden="true">
      {name && (
        <p class={styles.artist}>
          {artist && <Avatar player={artist} look={styles.mark} />}
          <Name look="name">{name}</Name>
        </p>
      )}
      {drawing.name && <p class={styles.title}>{words.title({ title: drawing.name })}</p>}
    </div>
  );
}

/** How tall a pair is with its names and its word, and how large its type is, as shares of its width. */
const [HEIGHT, TYPE] = [0.84, 0.044];

/** A pair that draws itself again, as large as its box allows. It fills its parent, which must be positioned. */
export function Spotlight({ look, ...shown }: DrawnPair & { look?: string }) {
  const { ref, width, height } = useBoxSize();
  const size = Math.min(width, height / HEIGHT);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (
    <div class={clsx(styles.spotlight, look)} ref={ref}>
      <div key={shown.pair[0]} style={{ width: `${size}px`, fontSize: `${Math.max(0.75, (size * TYPE) / rem)}rem` }}>
        <PairOnShow {...shown} redraws />
      </div>
    </div>
  );
}
