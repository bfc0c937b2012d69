import * as words from "#words/anytime-offer";
import { GAME_ENTRIES } from "../../../games/list.ts";
import { Choice } from "../../../ui/choice.tsx";
import type { ModeOffer, SetUp } from "../mode.ts";
import { ClosingChoice, closingIn } from "./closing.tsx";

export const anytimeOffer: ModeOffer = {
  label: words.label,
  // Photos and drawings are for those who are here.
  suits: ({ visit: { room, place, owning }, hasArtwork }) =>
    GAME_ENTRIES[room.game].playsAlone && place === "server" && owning && !hasArtwork,
  hint: () => words.hint,
  hasOwnBoards: true,
  playsWholeDeck: true,
  isOneOff: true,
  ownChoices,
  MoreChoices,
};

/** Words are there to be practised. Anything else is a contest. */
function ownChoices({ visit: { room, session }, choices }: SetUp) {
  const {
    closesAt = closingIn("week", session.serverNow()),
    practice = GAME_ENTRIES[room.game].takesDecks && Boolean(room.deck),
  } = choices;
  return { closesAt, practice };
}

function MoreChoices(setUp: SetUp) {
  const { visit, choices, onChange } = setUp;
  const { closesAt, practice } = ownChoices(setUp);
  return (
    <>
      <ClosingChoice
        closesAt={closesAt}
        now={visit.session.serverNow()}
        onChange={(closesAt) => onChange({ ...choices, closesAt })}
      />
      <Choice
        legend={words.goes}
        value={practice}
        onChange={(practice) => onChange({ ...choices, practice })}
        choices={[
          { value: false, label: words.oneGo, hint: words.oneGoHint },
          { value: true, label: words.practice, hint: words.practiceHint },
        ]}
      />
    </>
  );
}
