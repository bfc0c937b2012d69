import { useState } from "preact/hooks";
import * as words from "#words/host";
import type { ModeId } from "../../src/protocol/client-messages.ts";
import { GAME_CHOICES } from "../games/choices.ts";
import { GAME_ENTRIES } from "../games/list.ts";
import { nextPlayers, type Visit } from "../session/visit.ts";
import type { DealChoices, SetUp } from "../table/modes/mode.ts";
import { MODE_OFFERS } from "../table/modes/offers.ts";
import { Button } from "../ui/buttons.tsx";
import { Choice } from "../ui/choice.tsx";
import { DeckChoice } from "./deck-choice.tsx";
import { GameSummary } from "./game-summary.tsx";
import { NextStep } from "./next-step.tsx";
import { lastMode, lastOptions, rememberDeal } from "./remembered-deal.ts";

const MODES = Object.keys(MODE_OFFERS) as ModeId[];

/** The host's choices, and Deal. */
export function DealForm({ visit }: { visit: Visit }) {
  const { session, room } = visit;
  const game = GAME_CHOICES[room.game];
  const [chosen, onChange] = useState<DealChoices>(() => ({ options: lastOptions(visit, game) }));
  const choices = { ...chosen, options: game.forDeck?.(chosen.options, room) ?? chosen.options };
  const [preferred, setPreferred] = useState(() => lastMode(visit, MODES));
  const setUp: SetUp = { visit, game, players: nextPlayers(visit), choices, onChange };
  const offered = MODES.filter((id) => MODE_OFFERS[id].suits(setUp));
  const mode = offered.find((id) => id === preferred) ?? "turns";
  const { Options } = MODE_OFFERS[mode];

  const deal = () => {
    rememberDeal(visit, choices.options, mode, offered);
    session.send({ type: "deal", ...choices, mode });
  };
  return (
    <>
      <section class="panel stack">
        <GameSummary game={room.game} />
        {GAME_ENTRIES[room.game].takesDecks && <DeckChoice visit={visit} />}
        {offered.length > 1 && (
          <Choice
            legend={words.mode}
            value={mode}
            onChange={setPreferred}
            choices={offered.map((id) => ({
              value: id,
              label: MODE_OFFERS[id].label,
              hint: MODE_OFFERS[id].hint(setUp),
            }))}
          />
        )}
        {offered.map((id) => {
          const { Advice } = MODE_OFFERS[id];
          return Advice && <Advice key={id} {...setUp} isChosen={id === mode} />;
        })}
        <Options {...setUp} />
      </section>
      <NextStep>
        <Button look="button primary" onClick={deal}>
          {words.deal}
        </Button>
      </NextStep>
      <Button onClick={() => session.send({ type: "to-lobby" })}>{words.changeGame}</Button>
    </>
  );
}
