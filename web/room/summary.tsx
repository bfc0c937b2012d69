// A deal in a few words, for the host who is choosing it and for those who wait.

import * as words from "#words/room";
import type { Deal } from "../../src/protocol/client-messages.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Summary } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { useRoomUi } from "../table/modes/list.ts";
import styles from "./summary.module.css";

/** `undefined` until the code of the game and the mode has loaded, which the deal will need anyway. */
export function useSummary(visit: Visit, deal: Deal): Summary | undefined {
  const { game, deck } = visit.room;
  const summary = useRoomUi(visit, game, { kind: deal.mode })?.sumUp(deal, visit);
  const cards = GAME_ENTRIES[game].takesDecks && deck && nameCards(deck);
  return summary && { main: !deck?.drawn && summary.main, rest: [...summary.rest, cards] };
}

/** What was drawn in the room has no title of anyone's. */
export function nameCards(deck: NonNullable<RoomView["deck"]>, title = deck.title) {
  return deck.drawn && !deck.id ? words.ownDrawings(deck) : words.deckChosen({ title });
}

export function Phrases({ phrases }: { phrases: Summary["rest"] }) {
  return (
    <span class={styles.phrases}>
      {phrases.filter(Boolean).map((phrase, place, all) => [
        <span key={place}>
          {phrase}
          {place < all.length - 1 && " ·"}
        </span>,
        " ",
      ])}
    </span>
  );
}

export function BeingChosen({ visit, deal }: { visit: Visit; deal: Deal }) {
  const summary = useSummary(visit, deal);
  return summary ? (
    <span class={styles.root}>
      <b>{summary.main}</b> <Phrases phrases={summary.rest} />
    </span>
  ) : null;
}
