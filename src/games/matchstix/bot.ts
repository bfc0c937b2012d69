import type { Skill } from "../game.ts";
import { pick, type Random } from "../random.ts";
import { type Card, cardOf } from "./figures.ts";
import { afterMove, legalMoves, type StickMove } from "./moves.ts";
import { worthOfFigures } from "./plans.ts";
import type { Seen } from "./types.ts";

/** How often a bot that does not plan notices that it has a match. */
const NOTICES = { easy: 0.4, medium: 0.75 };

interface Choice {
  move: StickMove;
  figure: Card;
}

export function botMove(seen: Seen, skill: Skill, random: Random): StickMove {
  const { sticks, hands } = seen.view;
  const hand = hands.find(({ member }) => member === seen.seat)?.cards ?? [];
  const choices = legalMoves(sticks).map((move) => ({ move, figure: cardOf(afterMove(sticks, move)) }));
  const matches = choices.filter(({ figure }) => hand.includes(figure));
  const misses = choices.filter(({ figure }) => !hand.includes(figure));

  const notices = skill === "hard" || random() < NOTICES[skill];
  const candidates = (notices && matches.length > 0) || misses.length === 0 ? matches : misses;
  return pick(skill === "hard" ? best(candidates, worthOfFigures(seen, hand)) : candidates, random).move;
}

function best(choices: Choice[], worthOf: (figure: Card) => number): Choice[] {
  const figures = new Set(choices.map(({ figure }) => figure));
  const worths = new Map([...figures].map((figure) => [figure, worthOf(figure)]));
  const most = Math.max(...worths.values());
  return choices.filter(({ figure }) => worths.get(figure) === most);
}
