import { type Card, figuresOf, sticksOf } from "./figures.ts";
import { shapeOf } from "./shape.ts";
import { without } from "./sticks.ts";

// Both tables are worked out on first use, so that a room that wakes for something else pays for neither.
let cards: Card[] | undefined;
let neighbours: Map<Card, Card[]> | undefined;

/** The 55 figures of five sticks, in sort order. */
export function pack(): readonly Card[] {
  cards ??= figuresOf(5);
  return cards;
}

/** The other figures that one move can make from this one. */
export function neighboursOf(card: Card): readonly Card[] {
  neighbours ??= findNeighbours();
  return neighbours.get(card) ?? [];
}

/** The fewest moves that turn a figure into one of the goals. */
export function movesToReach(goals: Card[], card: Card): number {
  if (goals.length === 0) return Infinity;
  let moves = 0;
  for (let reached = [card]; !reached.some((figure) => goals.includes(figure)); moves++) {
    reached = [...new Set(reached.flatMap(neighboursOf))];
  }
  return moves;
}

/** Two figures are one move apart when lifting a stick from each can leave the same four. */
function findNeighbours(): Map<Card, Card[]> {
  const leaving = new Map<number, Card[]>();
  const families = pack().map((card) => {
    const sticks = sticksOf(card);
    const relatives = sticks.map((lifted) => {
      const four = shapeOf(without(sticks, lifted));
      const family = leaving.get(four) ?? [];
      leaving.set(four, family);
      family.push(card);
      return family;
    });
    return { card, relatives };
  });
  return new Map(
    families.map(({ card, relatives }) => [card, [...new Set(relatives.flat())].filter((other) => other !== card)]),
  );
}
