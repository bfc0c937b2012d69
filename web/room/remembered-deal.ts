// What a host last chose for each game. Choices for playing alone are remembered apart from those for a group.
import type { ModeId } from "../../src/protocol/client-messages.ts";
import { deviceStore } from "../device/storage.ts";
import type { GameChoices } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";

const keyOf = ({ room, alone }: Visit) => `options:${room.game}${alone ? ":alone" : ""}`;

/** The room's own last deal comes before the device's. */
export function lastOptions(visit: Visit, game: GameChoices): object {
  const inThisRoom = visit.alone ? null : visit.room.options;
  return game.startingOptions(inThisRoom ?? deviceStore.read(keyOf(visit)), visit.alone);
}

/** `undefined` for the usual mode, which neither a room nor the device names. */
export function lastMode(visit: Visit, modes: ModeId[]): ModeId | undefined {
  const { options, mode } = visit.room;
  return options ? mode : modes.find((id) => deviceStore.read(`${keyOf(visit)}:${id}`) === true);
}

/** A mode that was not on offer is remembered as it was. */
export function rememberDeal(visit: Visit, options: object, chosen: ModeId, [, ...unusual]: ModeId[]): void {
  deviceStore.write(keyOf(visit), options);
  for (const id of unusual) deviceStore.write(`${keyOf(visit)}:${id}`, id === chosen);
}
