// What a board needs for a deck. It is fetched only where there is one.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { pictureOn } from "../../../../src/games/deck.ts";
import type { FaceUp, MatchMaker, Side } from "../../../../src/games/match-maker/types.ts";
import { characters } from "../../../../src/words/typed.ts";
import type { Frame } from "../../../session/frames.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import { Picture } from "../../../ui/picture.tsx";
import { DeckFace } from "./face.tsx";
import styles from "./board.module.css";

/** The smallest cell, in rem, that holds any face in letters that can be read. */
const ROOMY_CELL = 9;

/** The cards, and the last two that were turned shown large. Their room is kept from the deal on, so no card ever moves. */
function Board({ frame, children }: { frame: Frame<MatchMaker>; children: ComponentChildren }) {
  const { ref, width, height } = useBoxSize<HTMLDivElement>();
  const { columns, rows } = frame.view;
  const turned = useTurned(frame);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isRoomy = Math.min(width / columns, height / rows) >= ROOMY_CELL * rem;
  return (
    <div class={clsx(styles.root, width > height * 1.1 && styles.wide)} ref={ref}>
      {!isRoomy && (
        // The board's labels and the announcements say the same.
        <div class={clsx(styles.turnedCards, turned.areTwins && styles.matched)} aria-hidden="true">
          {[turned.cards[0], turned.cards[1]].map((card, place) => (
            <div key={place}>
              {card?.text && (
                <DeckFace key={card.text} text={card.text} side={card.side ?? 0} look={styles.turnedFace} />
              )}
            </div>
          ))}
        </div>
      )}
      <div class={styles.cards}>{children}</div>
    </div>
  );
}

/** The cards of the latest attempt. They stay until the next flip, since a miss turns back before a long word is read. */
function useTurned({ view, events, before }: Frame<MatchMaker>) {
  const latest = useRef<FaceUp[]>([]);
  if (view.up.length > 0 || !before) latest.current = view.up;
  else if (events.length > 0) latest.current = [...before.up, ...events].slice(-2);
  const [first, second] = latest.current;
  return { cards: latest.current, areTwins: first && first.picture === second?.picture };
}

/** A card's face, or with no `side` its tile in a pile, which has room for one character. */
function Face({ text = "", side }: { text?: string | undefined; side?: Side | undefined }) {
  if (side !== undefined) return <DeckFace text={text} side={side} look={styles.onCard} />;
  const picture = pictureOn(text);
  return picture ? (
    <Picture name={picture} />
  ) : (
    <span class={styles.initial} aria-hidden="true" translate={false}>
      {characters(text)[0]}
    </span>
  );
}

export default { Board, Face };
