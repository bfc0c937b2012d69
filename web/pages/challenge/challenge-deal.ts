// Where the moves of a challenge are saved while it is played.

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

const KEY = "challenges";
export const CHALLENGES_KEPT = 20;

export interface ChallengeDeal {
  deal: SoloDeal;
  /** Set if the challenge is played as the daily puzzle of this day. */
  countsFor?: Day;
}

/** A day's deal is played as that day's puzzle, or each of the two would give the other away. */
export function challengeDeal(
  { game, day, results }: Challenge,
  settings: DailySettings | null,
  today: Day,
): ChallengeDeal {
  const deal = storedDeal(game, itemAt(itemAt(results, 0).steps, 0).state);
  if (!day || !settings || day > today || deal.read().progress) return { deal };

  const puzzle = puzzleDeal({ game, settings, day });
  const { progress, isClosed } = puzzle.read();
  const movesAreGone = isClosed && !progress?.endedAt;
  const isThatDeal = describeDeal(game, puzzle.dealt) === describeDeal(game, deal.dealt);
  return isThatDeal && !movesAreGone ? { deal: puzzle, countsFor: day } : { deal };
}

/** Moves are saved by the deal and not by the link, so that a second link to the same deal gives no second try. */
function storedDeal(game: GameId, dealt: unknown): SoloDeal {
  const id = `${game} ${checksum(describeDeal(game, dealt))}`;
  const latestFirst = () => validEntries(deviceStore.read(KEY), progressSchema);
  return {
    game,
    dealt,
    storageKey: KEY,
    // A challenge has no result apart from its moves, and the rules take no move after the end.
    read: () => ({ progress: new Map(latestFirst()).get(id), isClosed: false }),
    write(progress) {
      const others = latestFirst().filter(([other]) => other !== id);
      deviceStore.write(KEY, Object.fromEntries([[id, progress], ...others].slice(0, CHALLENGES_KEPT)));
    },
  };
}
