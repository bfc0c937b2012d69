// Whether this device still has its one go at a challenge, and where the moves are saved.

import { itemAt } from "../../../src/games/item-at.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { type Challenge, describeDeal } from "../../links/challenge.ts";
import { isKnownDeal, isOwnResult, storedDeal } from "../../solo/known-deals.ts";
import { puzzleDeal } from "../../solo/puzzle.ts";
import type { SoloDeal } from "../../solo/solo-game.ts";
import { addDays, type Day } from "../../ui/calendar.ts";

export interface ChallengeDeal {
  deal: SoloDeal;
  /** Set if the challenge is played as the daily puzzle of this day. */
  countsFor?: Day;
  /** Why it cannot be played here, if it cannot. */
  barred?: "own" | "known" | "early";
}

export function challengeDeal(challenge: Challenge, settings: DailySettings | null, today: Day): ChallengeDeal {
  const { game, results } = challenge;
  const rival = itemAt(results, 0);
  const found = findDeal(challenge, settings);
  const { progress, isClosed } = found.deal.read();
  if (isOwnResult(game, rival)) return { ...found, barred: "own" };
  if (progress?.endedAt) return found;
  if (isClosed || isKnownDeal(game, found.deal.dealt)) return { ...found, barred: "known" };
  // Tomorrow's puzzle is already out for a friend further east.
  const isEarly = !progress && found.countsFor && found.countsFor > addDays(today, 1);
  return isEarly ? { ...found, barred: "early" } : found;
}

/** A day's deal is played as that day's puzzle, or each of the two would give the other away. */
function findDeal({ game, day, results }: Challenge, settings: DailySettings | null): ChallengeDeal {
  const deal = storedDeal(game, itemAt(itemAt(results, 0).steps, 0).state);
  if (!day || !settings || deal.read().progress?.endedAt) return { deal };
  const puzzle = puzzleDeal({ game, settings, day });
  const isThatDeal = describeDeal(game, puzzle.dealt) === describeDeal(game, deal.dealt);
  return isThatDeal ? { deal: puzzle, countsFor: day } : { deal };
}
