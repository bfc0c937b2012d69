import { clsx } from "clsx";
import * as words from "#words/face-up";
import { lengthOf } from "../../../../src/games/match-maker/face-text.ts";
import type { PickedCard, View } from "../../../../src/games/match-maker/face-up/types.ts";
import { WonPair } from "../../drawings/reveal.tsx";
import { DeckFace } from "../deck/face.tsx";
import type { OnCardProps } from "../faces/kind.ts";
import styles from "./latest.module.css";

interface LatestProps extends Pick<OnCardProps, "sizes"> {
  view: View;
  held: PickedCard | undefined;
  /** What to say in place of the card that is held. */
  note: string | false;
}

/** The card that is held, or else the latest attempt. That stays until the next pick, even if its set has gone. */
export function Latest({ view: { last, up, scores, goal, deck, reveal }, held, note, sizes }: LatestProps) {
  const attempt = held && up.length < 2 ? null : last;
  const [one, other] = attempt?.cards ?? [held];
  const won = scores.reduce((sum, { pairs }) => sum + pairs, 0);
  const faceOf = ({ card, ...face }: PickedCard) => (
    <div key={card} class={styles.box} style={{ flexGrow: Math.max(30, lengthOf(face.text)) }}>
      <DeckFace {...face} sizes={sizes} look={styles.face} />
    </div>
  );
  return (
    // The announcements say the same.
    <div
      class={clsx(styles.root, deck.drawn && styles.drawn)}
      data-outcome={attempt?.outcome}
      dir="ltr"
      aria-hidden="true"
    >
      {one && !note ? faceOf(one) : <p dir="auto">{note || words.hint}</p>}
      {other && <b translate={false}>{attempt?.outcome === "miss" ? "≠" : "="}</b>}
      {other && faceOf(other)}
      {reveal && !held && <WonPair {...reveal} isShared={scores.length > 1} />}
      <i style={{ width: `${(100 * won) / goal}%` }} />
    </div>
  );
}
