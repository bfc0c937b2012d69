// What a board needs for a deck that lies face down. It is fetched only where there is one.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { FaceDown, ShownCard } from "../../../../src/games/match-maker/types.ts";
import type { Frame } from "../../../session/frames.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import { Reveal, WonPair } from "../../drawings/reveal.tsx";
import type { BoardProps } from "../../game-ui.ts";
import type { Shown } from "../card.tsx";
import { faceOf, kindOf } from "../faces/list.ts";
import "../faces/names.ts";
import { DeckFace } from "./face.tsx";
import { useLearning } from "./learning.ts";
import styles from "./board.module.css";

/** The cards, and the last two that were turned shown large. Their room is kept from the deal on, so no card ever moves. */
function Board({ children, ...props }: BoardProps<FaceDown> & { children: ComponentChildren }) {
  const { ref, width, height } = useBoxSize<HTMLDivElement>();
  const { cards, areTwins } = useTurned(props.frame);
  const { view, events } = props.frame;
  const { long, drawn } = view.deck ?? {};
  const isShared = view.scores.length > 1;
  useLearning(props, areTwins ? cards : null, "played");
  return (
    <div
      class={clsx(styles.root, long && styles.long, drawn && styles.drawn, width > height * 1.1 && styles.wide)}
      ref={ref}
    >
      {/* The board's labels and the announcements say the same. */}
      <div class={clsx(styles.turnedCards, areTwins && styles.matched)} aria-hidden="true">
        {[cards[0], cards[1]].map((card, place) => (
          <div key={place} class={styles.turned}>
            {card?.text && !view.reveal && (
              <DeckFace
                key={card.text}
                text={faceOf(card)}
                lang={card.lang}
                side={card.side ?? 0}
                look={styles.turnedFace}
              />
            )}
          </div>
        ))}
        {view.reveal && <WonPair {...view.reveal} isShared={isShared} />}
      </div>
      <div class={styles.cards}>{children}</div>
      {drawn && <Reveal won={view.reveal} isLive={events.length > 0} isShared={isShared} />}
    </div>
  );
}

/** The cards of the latest attempt. They stay until the next flip, since a miss turns back before a long word is read. */
function useTurned({ view, events, before }: Frame<FaceDown>) {
  const latest = useRef<ShownCard[]>([]);
  if (view.up.length > 0 || !before) latest.current = view.up;
  else if (events.length > 0) latest.current = [...before.up, ...events].slice(-2);
  const [first, second] = latest.current;
  return { cards: latest.current, areTwins: first && first.picture === second?.picture };
}

/** A card's face, or with no `side` its tile in a pile. */
function Face(card: Shown) {
  const [text, { side, lang }] = [faceOf(card), card];
  const { OnTile } = kindOf(text);
  if (side === undefined) return <OnTile text={text} lang={lang} />;
  return <DeckFace text={text} side={side} lang={lang} look={styles.onCard} />;
}

export default { Board, Face };
