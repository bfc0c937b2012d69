import * as words from "#words/set-up";
import { GAME_ENTRIES } from "../../games/list.ts";
import { MODE_OFFERS } from "../../table/modes/offers.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DrawOrDeal } from "../drawing/offer.tsx";
import { HelpOffer } from "../help/help-offer.tsx";
import { DeckChoice } from "./deck-choice.tsx";
import type { Choosing } from "./use-choices.ts";

/** What opens from the line that sums up a deal: the mode and its choices, the cards, and the game's other choices. */
export function MoreChoices({
  setUp,
  optionsProps,
  offered,
  mode,
  pickMode,
  drawing,
  onClose,
}: Choosing & { onClose(): void }) {
  const { visit, game } = setUp;
  const OfMode = MODE_OFFERS[mode].MoreChoices;
  return (
    <Dialog title={words.moreChoices} onClose={onClose}>
      {offered.length > 1 && (
        <Choice
          legend={words.mode}
          value={mode}
          onChange={pickMode}
          choices={offered.map((id) => ({
            value: id,
            label: MODE_OFFERS[id].label,
            hint: MODE_OFFERS[id].hint(setUp),
          }))}
        />
      )}
      {offered.map((id) => {
        const { Advice } = MODE_OFFERS[id];
        // Advice is about waiting for one's turn, which another mode may have settled.
        const isMoot = id !== mode && MODE_OFFERS[mode].hasOwnBoards;
        return Advice && !isMoot && <Advice key={id} {...setUp} isChosen={id === mode} />;
      })}
      {OfMode && <OfMode {...setUp} />}
      <DrawOrDeal offer={drawing} />
      {GAME_ENTRIES[visit.room.game].takesDecks && (
        <DeckChoice visit={visit} label={drawing.isChosen && drawing.source} />
      )}
      <game.MoreChoices {...optionsProps} />
      <HelpOffer {...setUp} />
      <Button look="button primary" onClick={onClose}>
        {words.done}
      </Button>
    </Dialog>
  );
}
