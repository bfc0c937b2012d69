// The deals that this device has met outside the daily puzzles, so that nobody gets a second go at one.

import * as v from "valibot";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameId } from "../../src/games/list.ts";
import { lastState } from "../../src/games/steps.ts";
import { deviceStore } from "../device/storage.ts";
import { describeDeal, type LoneResult, linkedRecord } from "../links/challenge.ts";
import { checksum } from "../links/fragment.ts";
import { progressSchema, validEntries } from "./progress.ts";
import type { SoloDeal } from "./solo-game.ts";

const MOVES_KEY = "challenges";
const KNOWN_KEY = "known-deals";
/** Moves take up to a few kilobytes for each deal, and knowing one takes 32 bytes. */
export const KEPT = { moves: 20, known: 5000 };

const idOf = (game: GameId, dealt: unknown) => `${game} ${checksum(describeDeal(game, dealt))}`;
const dealtIn = ({ steps }: LoneResult) => itemAt(steps, 0).state;

/** Each deal that is known, latest last, with a checksum of the result that this device sent for it, or "". */
const readKnown = () => new Map(validEntries(deviceStore.read(KNOWN_KEY), v.string()));

function remember(id: string, result = ""): void {
  const known = readKnown();
  known.set(id, result || (known.get(id) ?? ""));
  deviceStore.write(KNOWN_KEY, Object.fromEntries([...known].slice(-KEPT.known)));
}

function checksumOf(game: GameId, { milliseconds, steps }: LoneResult): string {
  return checksum(JSON.stringify([Math.max(0, Math.round(milliseconds)), linkedRecord(game, lastState(steps))]));
}

export function rememberDeal(game: GameId, dealt: unknown): void {
  remember(idOf(game, dealt));
}

export function rememberOwnResult(game: GameId, result: LoneResult): void {
  remember(idOf(game, dealtIn(result)), checksumOf(game, result));
}

/** Whether the deal was watched here, or was played and has no moves to show for it. */
export function isKnownDeal(game: GameId, dealt: unknown): boolean {
  return readKnown().has(idOf(game, dealt));
}

export function isOwnResult(game: GameId, result: LoneResult): boolean {
  return readKnown().get(idOf(game, dealtIn(result))) === checksumOf(game, result);
}

/** A challenge's moves are saved by the deal and not by the link, so that a second link gives no second go. */
export function storedDeal(game: GameId, dealt: unknown): SoloDeal {
  const id = idOf(game, dealt);
  const latestFirst = () => validEntries(deviceStore.read(MOVES_KEY), progressSchema);
  return {
    game,
    dealt,
    storageKey: MOVES_KEY,
    // A challenge has no result apart from its moves, and the rules take no move after the end.
    read: () => ({ progress: new Map(latestFirst()).get(id), isClosed: false }),
    write(progress) {
      const others = latestFirst().filter(([other]) => other !== id);
      for (const [dropped] of others.splice(KEPT.moves - 1)) remember(dropped);
      deviceStore.write(MOVES_KEY, Object.fromEntries([[id, progress], ...others]));
    },
  };
}
