// Which figure to make next, from what one seat can see. The Hard bot plays this, a hint shows it, and the coach holds
// a move against it. It looks only at the cards in hand: sampling the pile as well gains almost nothing.

import { itemAt } from "../item-at.ts";
import { type Card, cardOf } from "./figures.ts";
import { movesToReach, neighboursOf } from "./pack.ts";
import { allBut, figuresFrom, isInReach, matchesFrom, type Run, runsFrom } from "./runs.ts";
import type { Hand, Seen } from "./types.ts";

const MOST_NEIGHBOURS = 31;

/** In Plus a miss costs nothing, so players who only block would never finish. The plan blocks for this many laps. */
const PATIENCE = 2;

/** The figures that are best to make, all equally good. A match is always taken if there is one. */
export function bestFigures(seen: Seen): Card[] {
  const figure = cardOf(seen.view.sticks);
  const matches = matchesFrom(figure, ownCards(seen));
  const choices = matches.length > 0 ? matches : figuresFrom(figure);
  const worths = choices.map(worthOfFigures(seen));
  const most = Math.max(...worths);
  return choices.filter((_, choice) => worths[choice] === most);
}

export function ownCards({ seat, view }: Seen): Card[] {
  return view.hands.find(({ member }) => member === seat)?.cards ?? [];
}

/** The other hands, in the order in which they play next. */
export function rivalsOf({ seat, view: { hands } }: Seen): Hand[] {
  const place = hands.findIndex(({ member }) => member === seat);
  return [...hands.slice(place + 1), ...hands.slice(0, place)];
}

/** How good it is to make each figure. This only compares matches with matches, and misses with misses. */
export function worthOfFigures(seen: Seen): (figure: Card) => number {
  const hand = ownCards(seen);
  const rivals = rivalsOf(seen);
  switch (seen.view.version) {
    case "standard":
      return (figure) => standardWorth(figure, hand, rivals);
    case "plus": {
      const blocking = seen.movesSinceMatch < PATIENCE * seen.view.hands.length;
      const next = itemAt(rivals, 0).cards;
      return (figure) => {
        if (hand.includes(figure)) return worthOfMatch(figure, hand);
        if (!blocking) return 0;
        return next ? -worthOfRunsFrom(figure, next) : -ease(figure);
      };
    }
    case "solitary":
      return (figure) => {
        if (hand.includes(figure)) return worthOfMatch(figure, hand);
        // Where no run starts yet, each miss comes closer to one.
        return worthOfRunsFrom(figure, hand) || -movesToReach(hand, figure);
      };
  }
}

/** Be rid of awkward cards, leave the next player little, and leave yourself much for the turn after. */
function standardWorth(figure: Card, hand: Card[], rivals: Hand[]): number {
  const kept = allBut(hand, figure);
  const suits = (cards: Card[], made: Card) => cards.some((card) => card === made || isInReach(made, card));
  const replies = neighboursOf(figure);
  const outlook = replies.filter((reply) => suits(kept, reply)).length / replies.length;

  const helped = rivals.find(({ cards }) => cards?.includes(figure));
  const help = helped ? 2 + 10 / helped.count ** 2 : 0;
  const relief = hand.includes(figure) ? 1 - ease(figure) : 0;
  const next = itemAt(rivals, 0).cards;
  const opening = next ? Number(suits(next, figure)) : ease(figure);
  return relief + outlook / 2 - opening - help;
}

function worthOfMatch(card: Card, hand: Card[]): number {
  return Math.max(...runsFrom(card, allBut(hand, card)).map((run) => worthOfRun([card, ...run])));
}

function worthOfRunsFrom(figure: Card, hand: Card[]): number {
  return Math.max(...runsFrom(figure, hand).map(worthOfRun));
}

/**
 * A point for each card and a little more for an awkward one, so a longer run always beats a shorter one. At its end, a
 * figure with many neighbours is likelier to reach a newly drawn card.
 */
function worthOfRun(run: Run): number {
  return run.reduceRight((onward, card) => 1 + (1 - ease(card)) / 6 + (onward || ease(card) / 10), 0);
}

/** Up to 1, for the figure that is easiest to make, and from which the most can be made. */
function ease(card: Card): number {
  return neighboursOf(card).length / MOST_NEIGHBOURS;
}
