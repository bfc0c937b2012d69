// Turning a card about in the hand, to see what it could be. It is a way of thinking, so the room never hears of it.
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { playSound } from "../../ui/sound.tsx";
import { CardFace } from "./drawings.tsx";
import { describeCard, figureParts } from "./figure-words.ts";
import { AS_DEALT, type Hold, mirror, sticksAsHeld, turn } from "./placing.ts";
import { type RovingProps, useRoving } from "./use-roving.ts";
import "./turning.css";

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

interface CardsProps {
  cards: Card[];
  label: string;
  /** Without it the cards can only be looked at. */
  turning: Turning | null;
}

export function Cards({ cards, label, turning }: CardsProps) {
  const { list, propsOf } = useRoving(cards);
  return (
    <ul class="plain-list stix-cards" aria-label={label} ref={list}>
      {cards.map((card) => (
        <li key={card}>
          {turning ? (
            <TurnableCard card={card} turning={turning} {...propsOf(card)} />
          ) : (
            <CardFace card={card} label={describeCard(card)} />
          )}
        </li>
      ))}
    </ul>
  );
}

function TurnableCard({ card, turning, onKeyDown, ...roving }: RovingProps & { card: Card; turning: Turning }) {
  const hold = turning.holdOf(card);

  function onKey(event: KeyboardEvent): void {
    // By its place too, for keyboards that have no Latin letters.
    const isM = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "m" : event.code === "KeyM";
    if (isM && !event.ctrlKey && !event.metaKey && !event.altKey) turning.handle(card, mirror);
    else onKeyDown(event);
  }

  return (
    <button
      type="button"
      class={card === turning.picked ? "picked" : undefined}
      style={{ "--turn": `${hold.quarters * 90}deg`, "--mirror": hold.mirrored ? -1 : 1 }}
      title={words.howToTurn}
      onClick={() => turning.handle(card, turn)}
      onKeyDown={onKey}
      {...roving}
    >
      <CardFace card={card} label={words.card(figureParts(sticksAsHeld(card, hold)))} />
    </button>
  );
}

/** It comes once a card has been touched, and acts on that one. It also tells a listener how the card now lies. */
export function MirrorButton({ turning: { picked, holdOf, handle } }: { turning: Turning }) {
  return (
    <>
      {picked && (
        <button
          type="button"
          class="icon-button stix-mirror"
          aria-label={words.mirrorCard}
          title={words.mirrorCard}
          onClick={() => handle(picked, mirror)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5v14H2z" fill="currentColor" />
            <path d="M15 5v14h7z" />
          </svg>
        </button>
      )}
      <span class="visually-hidden" aria-live="polite">
        {picked && words.cardIsNow(figureParts(sticksAsHeld(picked, holdOf(picked))))}
      </span>
    </>
  );
}
