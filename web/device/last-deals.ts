import type { GameId } from "../../src/games/list.ts";
import type { ModeId } from "../../src/protocol/client-messages.ts";
import { deviceStore } from "./storage.ts";

/** What this device's host last chose for a game. Choices for playing alone are remembered apart from those for a group. */
export function lastDeal(game: GameId, alone = false) {
  const key = `options:${game}${alone ? ":alone" : ""}`;
  return {
    options: () => deviceStore.read(key),
    setOptions: (options: object) => deviceStore.write(key, options),
    wasIn: (mode: ModeId) => deviceStore.read(`${key}:${mode}`) === true,
    setWasIn: (mode: ModeId, was: boolean) => deviceStore.write(`${key}:${mode}`, was),
  };
}
