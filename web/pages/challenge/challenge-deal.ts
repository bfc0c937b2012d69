// Where the moves of a challenge are kept while it is played.

import { itemAt } from "../../../src/games/item-at.ts";
import type { GameId } from "../../../src/games/list.ts";
import { deviceStore } from "../../device/storage.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { type Challenge, describeDeal } from "../../links/challenge.ts";
import { checksum } from "../../links/fragment.ts";
import { progressSchema, validEntries } from "../../solo/progress.ts";
import { puzzleDeal } from "../../solo/puzzle.ts";
import type { SoloDeal } from "../../solo/solo-game.ts";
import type { Day } from "../../ui/calendar.ts";

export const CHALLENGES_KEPT = 20;

export interface ChallengeDeal {
  solo: SoloDeal;
  /** The day whose puzzle it is played as. */
  countsFor?: Day;
}

/** A day's deal is played as that day's puzzle, or each of the two would give the other away. */
export function challengeDeal(
  { game, day, results }: Challenge,
  settings: DailySettings | null,
  today: Day,
): ChallengeDeal {
  const solo = storedDeal(game, itemAt(itemAt(results, 0).steps, 0).state);
  if (!day || !settings || day > today || solo.read().progress) return { solo };

  const puzzle = puzzleDeal({ game, settings, day });
  const { progress, isClosed } = puzzle.read();
  const movesAreGone = isClosed && !progress?.endedAt;
  const isThatDeal = describeDeal(game, puzzle.dealt) === describeDeal(game, solo.dealt);
  return isThatDeal && !movesAreGone ? { solo: puzzle, countsFor: day } : { solo };
}

/** Kept by the deal and not by the link, so a second link to it gives no second try. */
function storedDeal(game: GameId, dealt: unknown): SoloDeal {
  const id = `${game} ${checksum(describeDeal(game, dealt))}`;
  const latestFirst = () => validEntries(deviceStore.read("challenges"), progressSchema);
  const write = (entries: (readonly [string, unknown])[]) =>
    deviceStore.write("challenges", Object.fromEntries(entries.slice(0, CHALLENGES_KEPT)));
  return {
    game,
    dealt,
    // The rules take no move after the end, and a challenge has no result but its moves.
    read: () => ({ progress: new Map(latestFirst()).get(id), isClosed: false }),
    keep: (progress) => write([[id, progress], ...latestFirst().filter(([other]) => other !== id)]),
    canKeep: () => write(latestFirst()),
  };
}
