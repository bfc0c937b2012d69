import type { Skill } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { pick, type Random } from "../random.ts";
import { type Card, cardOf } from "./figures.ts";
import { afterMove, legalMoves, type StickMove } from "./moves.ts";
import { movesToReach, neighboursOf } from "./pack.ts";
import type { Hand, Seen } from "./types.ts";

/** How often a bot that does not plan notices that it has a match. */
const NOTICES = { easy: 0.4, medium: 0.75 };

const MOST_NEIGHBOURS = 31;

/** In Plus a miss costs nothing, so players who only block would never finish. Hard blocks for this many laps. */
const PATIENCE = 2;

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

/**
 * How the Hard bot values the figure that a move would make. It always takes a match if it has one, so this only
 * chooses among matches, or among misses.
 */
function worthOfFigures({ seat, view, movesSinceMatch }: Seen, hand: Card[]): (figure: Card) => number {
  const place = view.hands.findIndex(({ member }) => member === seat);
  const rivals = [...view.hands.slice(place + 1), ...view.hands.slice(0, place)];
  switch (view.version) {
    case "standard":
      return (figure) => standardWorth(figure, hand, rivals);
    case "plus": {
      const blocking = movesSinceMatch < PATIENCE * view.hands.length;
      const next = itemAt(rivals, 0).cards;
      return (figure) => {
        if (hand.includes(figure)) return chainThrough(figure, hand);
        if (!blocking) return 0;
        return next ? -bestChain(figure, next) : -ease(figure);
      };
    }
    case "solitary":
      return (figure) => {
        if (hand.includes(figure)) return chainThrough(figure, hand);
        // Where no chain starts yet, each miss comes closer to one.
        return bestChain(figure, hand) || -movesToReach(hand, figure);
      };
  }
}

/** Be rid of awkward cards, leave the next player little, and leave yourself much for the turn after. */
function standardWorth(figure: Card, hand: Card[], rivals: Hand[]): number {
  const kept = hand.filter((card) => card !== figure);
  const replies = neighboursOf(figure);
  const goodReplies = replies.filter((reply) => kept.some((card) => isWithinAMove(reply, card)));
  const outlook = goodReplies.length / replies.length;

  const helped = rivals.find(({ cards }) => cards?.includes(figure));
  const help = helped ? 2 + 10 / helped.count ** 2 : 0;
  const relief = hand.includes(figure) ? 1 - ease(figure) : 0;
  const next = itemAt(rivals, 0).cards;
  const opening = next ? Number(next.some((card) => isWithinAMove(figure, card))) : ease(figure);
  return relief + outlook / 2 - opening - help;
}

/** The worth of matching this card and then the best run of others. A longer run always beats a shorter one. */
function chainThrough(card: Card, hand: Card[]): number {
  const rest = hand.filter((other) => other !== card);
  // At the end of a run, a figure with many neighbours is likelier to reach a newly drawn card.
  const onward = bestChain(card, rest) || ease(card) / 10;
  return 1 + (1 - ease(card)) / 6 + onward;
}

/** This tries every order, so it is for hands of five, and not for Standard's, which grow. */
function bestChain(figure: Card, hand: Card[]): number {
  return Math.max(0, ...hand.filter((card) => isWithinAMove(figure, card)).map((card) => chainThrough(card, hand)));
}

/** Up to 1, for the figure that is easiest to make, and from which the most can be made. */
function ease(card: Card): number {
  return neighboursOf(card).length / MOST_NEIGHBOURS;
}

/** Most figures can be remade, so a figure counts as within a move of itself. */
function isWithinAMove(figure: Card, other: Card): boolean {
  return figure === other || neighboursOf(figure).includes(other);
}
