import * as words from "#words/anytime-offer";
import { GAME_ENTRIES } from "../../../games/list.ts";
import { Choice } from "../../../ui/choice.tsx";
import type { ModeOffer, SetUp } from "../mode.ts";
import { ClosingChoice, closingIn } from "./closing.tsx";

export const anytimeOffer: ModeOffer = {
  label: words.label,
  // Photos go after a day, and a round of drawing is for those who are here.
  suits: ({ visit: { room, place, owning }, drawsFirst }) =>
    GAME_ENTRIES[room.game].playsAlone && place === "server" && owning && !room.photos && !drawsFirst,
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
