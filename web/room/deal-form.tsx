import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/room";
import { deviceStore, tabStore } from "../device/storage.ts";
import type { GameUi } from "../games/game-ui.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Choice } from "../ui/choice.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameSummary } from "./game-summary.tsx";
import { NextStep } from "./next-step.tsx";
import styles from "./deal-form.module.css";

/** With more people than this, the table says how little each would play in turns. */
const FEW = 6;

const loadDecks = () => import("./deck-picker.tsx");
const loadAdvice = () => import("../table/race/advice.tsx");

/** The host's choices and Deal. Choices for playing alone are remembered apart from those for a group. */
export default function DealForm({ visit, ui, alone }: { visit: Visit; ui: GameUi; alone: boolean }) {
  const { session, room, members } = visit;
  const { playsAlone, takesDecks } = GAME_ENTRIES[room.game];
  const key = `options:${room.game}${alone ? ":alone" : ""}`;
  const [options, setOptions] = useState(() => {
    const lastDeal = alone ? null : room.options;
    return ui.startingOptions(lastDeal ?? deviceStore.read(key), alone);
  });
  // A race has a board for each device, so it is no game for people who are all at the same one.
  const hasGuests = members.some(({ guestOf }) => guestOf);
  const passesOneDevice = hasGuests && members.every(({ id, bot, guestOf }) => bot || (guestOf ?? id) === room.host);
  const canRace = playsAlone && !alone && !passesOneDevice;
  const [prefersRace, setPrefersRace] = useState(room.options ? !!room.mode : deviceStore.read(`${key}:race`) === true);
  const race = canRace && prefersRace;
  const players = members.filter(({ out }) => !out);
  const crowded = players.length > FEW;
  const Advice = useLoaded(canRace && (crowded || race) && loadAdvice);
  // A deck may have been brought to the table.
  const [picks, setPicks] = useState(takesDecks && !!tabStore.read("deck"));
  const DeckPicker = useLoaded(picks && loadDecks);

  const deal = () => {
    deviceStore.write(key, options);
    if (canRace) deviceStore.write(`${key}:race`, race);
    session.send({ type: "deal", options, mode: race ? "race" : undefined });
  };
  return (
    <>
      <section class="panel stack">
        <GameSummary game={visit.room.game} />
        {takesDecks && (
          <Button look={clsx("button small", styles.deckOffer)} onClick={() => setPicks(true)}>
            {room.deck ? words.deckChosen(room.deck) : words.ownCards}
          </Button>
        )}
        {canRace && (
          <Choice
            legend={words.mode}
            value={race}
            onChange={setPrefersRace}
            choices={[
              { value: false, label: words.turns, hint: words.turnsHint },
              { value: true, label: words.race, hint: hasGuests ? words.raceHintWithGuests : words.raceHint },
            ]}
          />
        )}
        {Advice && <Advice ui={ui} options={options} players={players} race={race} crowded={crowded} />}
        <ui.Options
          options={options}
          onChange={setOptions}
          players={players}
          race={race}
          deckPairs={room.deck?.pairs}
        />
      </section>
      {DeckPicker && <DeckPicker visit={visit} onClose={() => setPicks(false)} />}
      <NextStep>
        <Button look="button primary" onClick={deal}>
          {words.deal}
        </Button>
      </NextStep>
      <Button onClick={() => session.send({ type: "to-lobby" })}>{words.changeGame}</Button>
    </>
  );
}
