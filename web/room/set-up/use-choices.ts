import { useState } from "preact/hooks";
import type { Deal, ModeId } from "../../../src/protocol/client-messages.ts";
import { GAME_CHOICES } from "../../games/choices.ts";
import type { OptionsProps } from "../../games/game-ui.ts";
import type { Visit } from "../../session/visit.ts";
import type { DealChoices, SetUp } from "../../table/modes/mode.ts";
import { MODE_OFFERS } from "../../table/modes/offers.ts";
import { useDrawingOffer } from "../drawing/offer.tsx";
import { nextPlayers } from "./next-players.ts";
import { lastMode, lastOptions, rememberDeal } from "./remembered-deal.ts";

const MODES = Object.keys(MODE_OFFERS) as ModeId[];

export type Choosing = ReturnType<typeof useChoices>;

/** What a host has chosen so far. Until they pick a mode, it follows the room, as people arrive and the level changes. */
export function useChoices(visit: Visit) {
  const game = GAME_CHOICES[visit.room.game];
  const [chosen, onChange] = useState<DealChoices>(() => ({ options: lastOptions(visit, game) }));
  const [picked, pickMode] = useState<ModeId>();
  const choices = { ...chosen, options: game.forDeck?.(chosen.options, visit.room) ?? chosen.options };
  const drawing = useDrawingOffer(visit);
  const setUp: SetUp = { visit, game, players: nextPlayers(visit), choices, onChange, drawsFirst: drawing.isChosen };

  const offered = MODES.filter((id) => MODE_OFFERS[id].suits(setUp));
  const needed = offered.find((id) => MODE_OFFERS[id].isNeeded?.(setUp));
  const preferred = picked ?? lastMode(visit, MODES) ?? needed;
  const mode = offered.find((id) => id === preferred) ?? "turns";

  const deal: Deal = { ...choices, ...MODE_OFFERS[mode].ownChoices?.(setUp), mode };
  const optionsProps: OptionsProps = {
    options: choices.options,
    onChange: (options) => onChange({ ...choices, options }),
    players: setUp.players,
    ownBoards: MODE_OFFERS[mode].hasOwnBoards,
    isDrawn: visit.room.deck?.drawn,
    wholeDeck: MODE_OFFERS[mode].playsWholeDeck,
    deckPairs: visit.room.deck?.pairs,
    fillsBoard: visit.room.deck?.photos,
  };
  const remember = () => rememberDeal(visit, { options: choices.options, mode, offered, needed });
  return { setUp, optionsProps, offered, mode, pickMode, deal, remember, drawing };
}
