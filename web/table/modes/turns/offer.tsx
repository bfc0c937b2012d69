import * as words from "#words/turns-offer";
import type { ModeOffer } from "../mode.ts";

export const turnsOffer: ModeOffer = {
  label: words.label,
  suits: () => true,
  hint: () => words.hint,
  Options: ({ visit, game, players, choices, onChange }) => (
    <game.Options
      options={choices.options}
      onChange={(options) => onChange({ options })}
      players={players}
      ownBoards={false}
      deckPairs={visit.room.deck?.pairs}
    />
  ),
};
