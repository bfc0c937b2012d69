// Turning a card about in the hand, to see what it could be. It is a way of thinking, so the room never hears of it.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { playSound } from "../../ui/sound.tsx";
import { CardFace } from "./drawings.tsx";
import { describeCard, figureParts } from "./figure-words.ts";
import { AS_DEALT, type Hold, mirror, sticksAsHeld, turn } from "./placing.ts";
import { type RovingProps, useRoving } from "./use-roving.ts";
import styles from "./turning.module.css";

export interface Turning {
  /** The card that was handled last, if it is still on show. */
  picked: Card | undefined;
  holdOf(card: Card): Hold;
  handle(card: Card, way: (hold: Hold) => Hold): void;
}

export function useTurning(onShow: Card[]): Turning {
  const [{ holds, last }, setState] = useState<{ holds: Record<Card, Hold>; last?: Card }>({ holds: {} });
  return {
    picked: onShow.find((card) => card === last),
    holdOf: (card) => holds[card] ?? AS_DEALT,
    handle(card, way) {
      playSound("lift");
      setState((now) => ({ holds: { ...now.holds, [card]: way(now.holds[card] ?? AS_DEALT) }, last: card }));
    },
  };
}

/** What a puzzle or a helping hand lays over some cards, and the same in words. */
export type CardMarks = Map<Card, { sign: ComponentChildren; words: string }>;

interface CardsProps {
  cards: Card[];
  marks?: CardMarks | undefined;
  label: string;
  /** `null` where the cards can only be looked at. */
  turning: Turning | null;
  look?: string;
  cardLook?: string | undefined;
}

export function Cards({ cards, marks, label, turning, look, cardLook }: CardsProps) {
  const { list, propsOf } = useRoving(cards);
  return (
    <ul class={clsx("plain-list", look)} aria-label={label} ref={list}>
      {cards.map((card) => (
        <li key={card} class={cardLook}>
          {turning ? (
            <TurnableCard card={card} turning={turning} note={marks?.get(card)?.words} {...propsOf(card)} />
          ) : (
            <CardFace card={card} label={withNote(describeCard(card), marks?.get(card)?.words)} />
          )}
          {marks?.get(card)?.sign}
        </li>
      ))}
    </ul>
  );
}

const withNote = (label: string, note: string | undefined) => (note ? `${note} ${label}` : label);

interface TurnableCardProps extends RovingProps {
  card: Card;
  turning: Turning;
  note: string | undefined;
}

function TurnableCard({ card, turning, note, onKeyDown, ...roving }: TurnableCardProps) {
  const hold = turning.holdOf(card);

  function onKey(event: KeyboardEvent): void {
    // The M key is also known by its place, for keyboards that have no Latin letters.
    const isM = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "m" : event.code === "KeyM";
    if (isM && !event.ctrlKey && !event.metaKey && !event.altKey) turning.handle(card, mirror);
    else onKeyDown(event);
  }

  return (
    <button
      type="button"
      class={clsx(styles.turnable, card === turning.picked && styles.picked)}
      style={{ "--turn": `${hold.quarters * 90}deg`, "--mirror": hold.mirrored ? -1 : 1 }}
      title={words.howToTurn}
      onClick={() => turning.handle(card, turn)}
      onKeyDown={onKey}
      {...roving}
    >
      <CardFace
        card={card}
        look={styles.face}
        label={withNote(words.card(figureParts(sticksAsHeld(card, hold))), note)}
      />
    </button>
  );
}

/** Mirrors the card that was touched last, and tells a screen reader how that card now lies. */
export function MirrorButton({ turning: { picked, holdOf, handle } }: { turning: Turning }) {
  const mirrorIcon = (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 5v14H2z" fill="currentColor" />
      <path d="M15 5v14h7z" />
    </svg>
  );
  return (
    <>
      {picked && (
        <IconButton
          icon={mirrorIcon}
          label={words.mirrorCard}
          look={styles.mirror}
          onClick={() => handle(picked, mirror)}
        />
      )}
      <span class="visually-hidden" aria-live="polite">
        {picked && words.cardIsNow(figureParts(sticksAsHeld(picked, holdOf(picked))))}
      </span>
    </>
  );
}
