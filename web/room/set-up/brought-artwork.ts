import { useEffect, useState } from "preact/hooks";
import { atTheTable, bringDeck, deckBroughtTo } from "../../decks/brought.ts";
import type { Visit } from "../../session/visit.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const loadSender = () => import("../send-deck.ts").then(({ sendDeck }) => ({ default: sendDeck }));

/** Sends the deck with artwork that the room was opened with, if there is one. Tells whether it is still on its way. */
export function useBroughtArtwork(visit: Visit): boolean {
  const table = atTheTable(visit.room.code);
  const [deck, setDeck] = useState(() => deckBroughtTo(table));
  const send = useLoaded(deck !== null && loadSender);
  useEffect(() => {
    send?.(visit, deck).then(() => {
      bringDeck(table, null);
      setDeck(null);
    });
  }, [send]);
  return deck !== null;
}
