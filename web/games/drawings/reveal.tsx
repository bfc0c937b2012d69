// What a match tells: the word, and who drew it.
import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/drawn";
import { type DrawnPair, REVEALED_FOR } from "../../../src/games/drawing.ts";
import { deviceStore } from "../../device/storage.ts";
import { useTimer } from "../../ui/hooks.ts";
import { Name } from "../../ui/players.tsx";
import { playSound } from "../../ui/sound.tsx";
import { say } from "../../ui/speech.ts";
import { Spotlight } from "./drawn-pair.tsx";
import { drawingOn, readWord, signatureOf } from "./names.ts";
import { REDRAWN_IN, Sketch } from "./sketch.tsx";
import styles from "./reveal.module.css";

/** The milliseconds for which the second card is seen in its place. */
const AFTER_THE_FLIP = 450;

interface RevealProps {
  /** The pair that was just won, until the next card is turned. */
  won: DrawnPair | undefined;
  /** The match was made before this screen's eyes, and not while it was away. */
  isLive: boolean;
  /** The whole table has made it, and can stop to look. In a race nobody can. */
  isShared: boolean;
}

/** The two drawings draw themselves again over the board, and then comes the word. From then on, a tap puts them away. */
export function Reveal({ won, isLive, isShared }: RevealProps) {
  const [stage, setStage] = useState<"none" | "drawing" | "told">("none");
  const { text, lang } = readWord(won?.word ?? "");
  const face = won?.pair[0];
  const takesTheBoard = Boolean(won) && isLive && isShared;
  function tell(): void {
    if (isShared) playSound("join");
    if (deviceStore.read("speaks")) say(text, lang);
    setStage((now) => (now === "drawing" ? "told" : now));
  }
  useTimer(takesTheBoard && AFTER_THE_FLIP, () => setStage("drawing"), [face]);
  useTimer(Boolean(won) && isLive && (isShared ? AFTER_THE_FLIP + REDRAWN_IN : 0), tell, [face]);
  useTimer(won ? REVEALED_FOR : 0, () => setStage("none"), [face]);
  return (
    <>
      <p class="visually-hidden" role="status">
        {text && words.theWordWas({ word: text })}
      </p>
      {won && stage !== "none" && (
        <div class={styles.root} aria-hidden="true" onClick={() => stage === "told" && setStage("none")}>
          <Spotlight {...won} look={styles.spotlight} />
        </div>
      )}
    </>
  );
}

/** The same in brief, which stays beside the board until the next card is turned. It fills its parent, which must be positioned. */
export function WonPair({ pair, word, isShared }: DrawnPair & Pick<RevealProps, "isShared">) {
  const { text, lang } = readWord(word);
  const drawings = pair.flatMap((face) => drawingOn(face) ?? []);
  const [one, other] = drawings.map(({ strokes }, place) => (
    <div key={place} class={styles.card}>
      <Sketch strokes={strokes} look={styles.sketch} />
    </div>
  ));
  return (
    <div class={styles.brief}>
      {one}
      <p class={clsx(styles.label, isShared && styles.late)}>
        <bdi class={styles.word} translate={false} lang={lang}>
          {text}
        </bdi>
        <span class={styles.artists}>
          <Name look="name">{drawings.flatMap((drawing) => signatureOf(drawing) ?? []).join(" + ")}</Name>
        </span>
      </p>
      {other}
    </div>
  );
}
