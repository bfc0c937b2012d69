import { closedOn } from "#words/anytime";
import { label } from "#words/anytime-offer";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import type { RoomView } from "../../../../src/protocol/server-messages.ts";
import { listOf } from "../../../../src/words/grammar.ts";
import { Cover } from "../../../games/cover.tsx";
import type { GameUi } from "../../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../../games/list.ts";
import { describeMoment } from "../../../ui/calendar.ts";
import { Heading } from "../../../ui/page.tsx";
import { Name } from "../../../ui/players.tsx";
import { describeClosing } from "./closing.tsx";
import styles from "./title.module.css";

/** What there is to play, how much of it, and until when. */
export function Title({ room, view, ui }: { room: RoomView; view: AnytimeView; ui: GameUi }) {
  const { game } = room;
  const deck = GAME_ENTRIES[game].takesDecks ? room.deck : undefined;
  return (
    <header class={styles.root}>
      <Cover game={game} />
      <div>
        <p class="eyebrow">{label}</p>
        <Heading look={styles.name}>
          <Name>{deck?.title ?? GAME_ENTRIES[game].title}</Name>
        </Heading>
        <p>
          {deck?.lessons && <Name>{`${listOf(deck.lessons)} · `}</Name>}
          {ui.describeProgress({ count: view.goal })}
        </p>
        <p class={styles.closing}>{describeClosing(view.closesAt)}</p>
      </div>
    </header>
  );
}

/** Whoever opens the link too late comes straight to the podium, and is told why. */
export function Closed({ view }: { view: AnytimeView }) {
  return <p class={styles.closed}>{closedOn({ when: describeMoment(view.closesAt) })}</p>;
}
