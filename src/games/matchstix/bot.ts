import type { Skill } from "../game.ts";
import { pick, type Random } from "../random.ts";
import { cardOf } from "./figures.ts";
import { legalMoves, movesMatching, type StickMove } from "./moves.ts";
import { bestFigures, ownCards } from "./planner.ts";
import { allBut, figuresFrom } from "./runs.ts";
import type { Seen } from "./types.ts";

/** How often a bot that does not plan notices that it has a match. */
const NOTICES = { easy: 0.4, medium: 0.75 };

export function botMove(seen: Seen, skill: Skill, random: Random): StickMove {
  const { sticks } = seen.view;
  if (skill === "hard") return pick(movesMatching(sticks, bestFigures(seen)), random);

  const hand = ownCards(seen);
  const misses = allBut(figuresFrom(cardOf(sticks)), ...hand);
  const moves = movesMatching(sticks, random() < NOTICES[skill] ? hand : misses);
  // Where there is no match, every move is a miss, and the other way round.
  return pick(moves.length > 0 ? moves : legalMoves(sticks), random);
}
