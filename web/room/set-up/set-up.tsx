import { clsx } from "clsx";
import { useEffect, useState } from "preact/hooks";
import { sending } from "#words/artwork";
import { drawTheCards, sameAgain, start as startDrawing } from "#words/drawing-offer";
import { changeGame, changeOnlyGame } from "#words/host";
import * as words from "#words/set-up";
import type { Deal } from "../../../src/protocol/client-messages.ts";
import { number } from "../../../src/words/grammar.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useTimer } from "../../ui/hooks.ts";
import { Avatar, type Player } from "../../ui/players.tsx";
import { useDrawingParts } from "../drawing/load.ts";
import { HowManyEach } from "../drawing/offer.tsx";
import { HelpOffer } from "../help/help-offer.tsx";
import { NextStep } from "../next-step.tsx";
import { Phrases, useSummary } from "../summary.tsx";
import { TablePanel } from "../table-panel.tsx";
import { useBroughtArtwork } from "./brought-artwork.ts";
import { Lessons } from "./deck-choice.tsx";
import { MoreChoices } from "./more-choices.tsx";
import { useChoices } from "./use-choices.ts";
import styles from "./set-up.module.css";

/** The host's table: the one choice that the game's rules ask for, a line that sums up and opens the rest, and Deal. */
export function SetUpScreen({ visit, onBack }: { visit: Visit; onBack?: (() => void) | null | undefined }) {
  const { session, room } = visit;
  const { takesDecks } = GAME_ENTRIES[room.game];
  const choosing = useChoices(visit);
  const { setUp, deal, optionsProps, drawing } = choosing;
  const summary = useSummary(visit, deal);
  const Drawing = useDrawingParts(visit);
  const [showsMore, setShowsMore] = useState(false);
  const isSending = useBroughtArtwork(visit);
  useShownToOthers(visit, drawing.isChosen ? null : deal);
  useEffect(() => void scrollTo(0, 0), []);

  const phrases = drawing.isChosen
    ? [drawTheCards, drawing.source]
    : summary && [...summary.rest, takesDecks && !room.deck && words.ourPictures];
  const dealNow = () => {
    choosing.remember();
    session.send(drawing.isChosen ? drawing.start : { type: "deal", ...deal });
  };
  return (
    <>
      <TablePanel
        game={room.game}
        underTitle={setUp.players[1] && <Marks players={setUp.players} />}
        look={styles.root}
      >
        {takesDecks && <Lessons visit={visit} />}
        {drawing.isChosen ? <HowManyEach offer={drawing} /> : <setUp.game.MainChoice {...optionsProps} />}
        <Button look={styles.line} onClick={() => setShowsMore(true)}>
          <Phrases phrases={phrases ?? []} /> <span class={styles.change}>{words.change}</span>
        </Button>
        <HelpOffer {...setUp} ifSuggested />
      </TablePanel>
      <NextStep>
        {isSending ? (
          <p role="status">{sending}</p>
        ) : (
          <Button look="button primary" onClick={dealNow}>
            {drawing.isChosen ? startDrawing : words.deal}
          </Button>
        )}
      </NextStep>
      <div class={clsx("links", styles.waysBack)}>
        {drawing.isChosen && drawing.hasOwn && (
          <Button look="text-button" onClick={() => drawing.choose(false)}>
            {sameAgain}
          </Button>
        )}
        {Drawing && !drawing.isChosen && <Drawing.TakeOutButton visit={visit} />}
        {/* A final count has its own way to the lobby. */}
        <Button look="text-button" onClick={onBack ?? (() => session.send({ type: "to-lobby" }))}>
          {onBack ? words.backToCount : visit.alone ? changeOnlyGame : changeGame}
        </Button>
      </div>
      {showsMore && <MoreChoices {...choosing} onClose={() => setShowsMore(false)} />}
    </>
  );
}

const MOST_MARKS = 6;

/** Who would be dealt in. */
function Marks({ players }: { players: Player[] }) {
  const shown = players.slice(0, players.length > MOST_MARKS ? MOST_MARKS - 1 : MOST_MARKS);
  return (
    <p class={styles.marks} aria-hidden="true">
      {shown.map((player) => (
        <Avatar key={player.id} player={player} look={styles.mark} />
      ))}
      {shown.length < players.length && <b dir="ltr">+{number(players.length - shown.length)}</b>}
    </p>
  );
}

/** A run of taps or arrow keys is sent once, which also keeps within the room's pace. */
const SETTLES_IN = 300;

function useShownToOthers({ session, place }: Visit, deal: Deal | null): void {
  const tell = (chosen: Deal | null) => place === "server" && session.tell({ type: "choosing", deal: chosen });
  useTimer(SETTLES_IN, () => tell(deal), [JSON.stringify(deal), session.online.value]);
  useEffect(() => () => void tell(null), []);
}
