import { clsx } from "clsx";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pictureOn } from "../../../../src/games/deck.ts";
import type { Side } from "../../../../src/games/match-maker/types.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import { Picture } from "../../../ui/picture.tsx";
import styles from "./face.module.css";

interface DeckFaceProps {
  text: string;
  side: Side;
  /** With large text the face grows to fit its words. On a board its words shrink to fit the card. */
  grows?: boolean;
  look?: string;
}

/** One face of a deck, as large as its box allows. It fills its parent, which must be positioned. */
export function DeckFace({ text, side, grows, look }: DeckFaceProps) {
  const { ref: box, width, height } = useBoxSize<HTMLSpanElement>();
  const writing = useRef<HTMLElement>(null);
  const picture = pictureOn(text);
  useLayoutEffect(() => {
    if (writing.current && width > 0) fit(writing.current, width, height);
  }, [text, width, height]);
  return (
    <span class={clsx(styles.root, grows && styles.grows, look)} data-side={side} ref={box}>
      {picture ? (
        <Picture name={picture} look={styles.picture} />
      ) : (
        <bdi translate={false} ref={writing}>
          {text}
        </bdi>
      )}
    </span>
  );
}

/** The smallest font size, in pixels. A card that needs less is cut short, and is read where it is shown large. */
const SMALLEST = 7;
/** Words stay whole unless breaking them makes the letters this many times as large. */
const WORTH_BREAKING = 1.6;
const COMFORTABLE = 14;

/** Only the browser knows how wide a script is in the fonts that it has, so sizes are tried. */
function fit(writing: HTMLElement, width: number, height: number): void {
  const { style } = writing;
  function largestWith(wordBreak: string): number {
    style.wordBreak = wordBreak;
    let [fits, tooLarge] = [SMALLEST - 1, Math.ceil(Math.min(width, height) * 0.6)];
    while (tooLarge - fits > 1) {
      const size = (fits + tooLarge) >> 1;
      style.fontSize = `${size}px`;
      if (writing.scrollWidth <= writing.clientWidth && writing.offsetHeight <= height * 0.94) fits = size;
      else tooLarge = size;
    }
    return fits;
  }
  const whole = largestWith("normal");
  const broken = whole < Math.max(COMFORTABLE, height / 8) ? largestWith("break-word") : 0;
  const breaks = whole < SMALLEST || broken >= whole * WORTH_BREAKING;
  style.wordBreak = breaks ? "break-word" : "normal";
  style.fontSize = `${Math.max(SMALLEST, breaks ? broken : whole)}px`;
}
