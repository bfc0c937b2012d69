import { useLayoutEffect } from "preact/hooks";
import { bringDeck, deckBroughtTo } from "../decks/brought.ts";
import type { Visit } from "../session/visit.ts";

/** Gives a room the deck that it was opened with, as soon as its owner is in, and after any drop until it has it. */
export function DeckBringer({ visit }: { visit: Visit }) {
  const isOnline = visit.session.online.value;
  useLayoutEffect(() => {
    const deck = deckBroughtTo(visit.room.code);
    if (!deck) return;
    if (visit.room.deck) bringDeck(visit.room.code, null);
    else if (isOnline) visit.session.send({ type: "set-deck", deck });
  }, [isOnline, !visit.room.deck]);
  return null;
}
