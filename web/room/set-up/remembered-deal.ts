// What a host last chose for each game. Choices for playing alone are remembered apart from those for a group.

import type { ModeId } from "../../../src/protocol/client-messages.ts";
import { deviceStore, tabStore } from "../../device/storage.ts";
import type { GameChoices } from "../../games/game-ui.ts";
import type { Visit } from "../../session/visit.ts";
import { MODE_OFFERS } from "../../table/modes/offers.ts";

const keyOf = ({ room, alone }: Visit) => `options:${room.game}${alone ? ":alone" : ""}`;

/** The room's own last deal comes before the device's. */
export function lastOptions(visit: Visit, game: GameChoices): object {
  const inThisRoom = visit.alone ? null : visit.room.options;
  return game.startingOptions(inThisRoom ?? deviceStore.read(keyOf(visit)), visit.alone);
}

/** `undefined` unless there is a reason to depart from what would suit the room. */
export function lastMode(visit: Visit, modes: ModeId[]): ModeId | undefined {
  const { code, options, mode } = visit.room;
  const insistedOn = modes.find((id) => id === tabStore.read(`mode:${code}`));
  return insistedOn ?? (options ? mode : modes.find((id) => deviceStore.read(`${keyOf(visit)}:${id}`) === true));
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
  deviceStore.write(keyOf(visit), options);
  tabStore.write(`mode:${visit.room.code}`, needed && needed !== mode ? mode : null);
  if (!needed)
    for (const id of unusual) deviceStore.write(`${keyOf(visit)}:${id}`, id === mode && !MODE_OFFERS[id].isOneOff);
}
