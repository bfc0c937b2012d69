// What a host's set-up starts from: the last deal of the room, or else of the device.

import type { ModeId } from "../../../src/protocol/client-messages.ts";
import { lastDeal } from "../../device/last-deals.ts";
import { tabStore } from "../../device/storage.ts";
import type { GameChoices } from "../../games/game-ui.ts";
import type { Visit } from "../../session/visit.ts";
import { MODE_OFFERS } from "../../table/modes/offers.ts";

const onDevice = ({ room, alone }: Visit) => lastDeal(room.game, alone);

/** The room's own last deal comes before the device's. */
export function lastOptions(visit: Visit, game: GameChoices): object {
  const inThisRoom = visit.alone ? null : visit.room.options;
  return game.startingOptions(inThisRoom ?? onDevice(visit).options(), visit.alone);
}

/** `undefined` unless there is a reason to depart from what would suit the room. */
export function lastMode(visit: Visit, modes: ModeId[]): ModeId | undefined {
  const { code, options, mode } = visit.room;
  const insistedOn = modes.find((id) => id === tabStore.read(`mode:${code}`));
  return insistedOn ?? (options ? mode : modes.find(onDevice(visit).wasIn));
}

interface Dealt {
  options: object;
  mode: ModeId;
  /** The usual mode comes first. */
  offered: ModeId[];
  /** The mode that so many players called for. */
  needed: ModeId | undefined;
}

/** What was chosen for a crowd holds only in its room. A mode that was not on offer is remembered as it was. */
export function rememberDeal(visit: Visit, { options, mode, offered: [, ...unusual], needed }: Dealt): void {
  onDevice(visit).setOptions(options);
  tabStore.write(`mode:${visit.room.code}`, needed && needed !== mode ? mode : null);
  if (!needed) for (const id of unusual) onDevice(visit).setWasIn(id, id === mode && !MODE_OFFERS[id].isOneOff);
}
