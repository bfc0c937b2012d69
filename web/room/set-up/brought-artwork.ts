import { useEffect, useState } from "preact/hooks";
import { atTheTable, bringDeck, deckBroughtTo } from "../../decks/brought.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const loadSender = () => import("../send-deck.ts").then(({ sendBrought }) => ({ default: sendBrought }));

/** Sends the deck with artwork that the room was opened with, if there is one. Tells whether it is still on its way. */
export function useBroughtArtwork(visit: Visit): boolean {
  const table = atTheTable(visit.room.code);
  const [deck, setDeck] = useState(() => (GAME_ENTRIES[visit.room.game].takesDecks ? deckBroughtTo(table) : null));
  const send = useLoaded(deck !== null && loadSender);
  useEffect(() => {
    if (!send || !deck) return;
    send(visit, deck).then(() => {
      bringDeck(table, null);
      setDeck(null);
    });
  }, [send]);
  return deck !== null;
}
