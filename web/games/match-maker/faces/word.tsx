// Words. Each is marked with its language, which chooses between the Chinese and the Japanese shapes of a character.
import { clsx } from "clsx";
import { useLayoutEffect, useRef } from "preact/hooks";
import { characters } from "../../../../src/words/typed.ts";
import type { FaceKind, OnCardProps } from "./kind.ts";
import styles from "./word.module.css";

export const word: Omit<FaceKind, "has"> = {
  OnCard,
  InLine: ({ text, lang }) => (
    <bdi translate={false} lang={lang}>
      {text}
    </bdi>
  ),
  OnTile: ({ text, lang }) => (
    <span class={styles.initial} aria-hidden="true" translate={false} lang={lang}>
      {characters(text)[0]}
    </span>
  ),
  name: ({ text, lang }) => ({ text, lang }),
};

function OnCard({ text, lang, width, height, sizes, grows }: OnCardProps) {
  const writing = useRef<HTMLElement>(null);
  const { least = 7, most = Infinity } = sizes ?? {};
  useLayoutEffect(() => {
    if (writing.current && width > 0) fit(writing.current, height, least, Math.min(most, width * 0.6, height * 0.6));
  }, [text, width, height, least, most]);
  return (
    <bdi class={clsx(styles.root, grows && styles.grows)} translate={false} lang={lang} ref={writing}>
      {text}
    </bdi>
  );
}

/** A word of up to this many em, or some 14 letters, stays whole if it fits at all: "books / hop" reads as two others. */
const LONGEST_KEPT_WHOLE = 9;
/** A longer one is broken if that makes the letters this many times as large. */
const WORTH_BREAKING = 1.6;
const COMFORTABLE = 14;
const LINE_HEIGHT = 1.2;

/** Only the browser knows how wide a script is in the fonts that it has, so sizes are tried. */
function fit(writing: HTMLElement, height: number, least: number, largest: number): void {
  const { style } = writing;
  const room = height * 0.94;
  function largestWith(wordBreak: string, most: number): number {
    style.wordBreak = wordBreak;
    let [fits, tooLarge] = [least - 1, Math.max(least, Math.floor(most)) + 1];
    // Most faces are a short word, which fits at once.
    for (let size = tooLarge - 1; tooLarge - fits > 1; size = (fits + tooLarge) >> 1) {
      style.fontSize = `${size}px`;
      if (writing.scrollWidth <= writing.clientWidth && writing.offsetHeight <= room) fits = size;
      else tooLarge = size;
    }
    return fits;
  }
  style.webkitLineClamp = "";
  delete writing.dataset.narrow;
  const whole = largestWith("normal", largest);
  // A word that is just too wide for its card is easier to read in narrow letters than in two halves.
  if (whole < least) {
    writing.dataset.narrow = "";
    const narrow = largestWith("normal", largest);
    style.fontSize = `${narrow}px`;
    if (narrow >= least) return;
    delete writing.dataset.narrow;
  }
  const isLong = whole * LONGEST_KEPT_WHOLE < writing.clientWidth;
  const mayBreak = whole < least || (isLong && whole < Math.max(COMFORTABLE, height / 8));
  const broken = mayBreak ? largestWith("break-word", largest * 0.7) : 0;
  const breaks = whole < least || broken >= whole * WORTH_BREAKING;
  const size = breaks ? broken : whole;
  style.wordBreak = breaks ? "break-word" : "normal";
  style.fontSize = `${Math.max(least, size)}px`;
  if (size < least) style.webkitLineClamp = `${Math.max(1, Math.floor(room / least / LINE_HEIGHT))}`;
}
