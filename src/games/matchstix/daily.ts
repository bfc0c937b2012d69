// The daily puzzle's deal and par. People have compared their scores on every past day, so nothing here may ever change.
// That is why it has a player of its own: the game's bot is free to get better.
import type { MemberId } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { pick, type Random, seeded, shuffled } from "../random.ts";
import { type Card, cardOf } from "./figures.ts";
import { afterMove, legalMoves } from "./moves.ts";
import { movesToReach, neighboursOf, pack } from "./pack.ts";
import { firstRound, settingsOf } from "./rules.ts";
import type { State } from "./types.ts";

export function dealPuzzle(seat: MemberId, random: Random): State {
  return firstRound(settingsOf({ version: "solitary" }), [seat], 0, shuffled(pack(), random));
}

/** The minus points of a player who plans as the first Hard bot did. */
export function parOf({ sticks, hands, pile }: State): number {
  const random = seeded("par");
  let hand = itemAt(hands, 0);
  let minusPoints = 0;
  for (let drawn = 0; drawn < pile.length; ) {
    const tables = legalMoves(sticks).map((move) => afterMove(sticks, move));
    const figures = tables.map(cardOf);
    const best = bestOf([...new Set(figures)], hand);
    sticks = pick(
      tables.filter((_, move) => best.includes(itemAt(figures, move))),
      random,
    );
    const kept = hand.filter((card) => card !== cardOf(sticks));
    if (kept.length === hand.length) minusPoints++;
    else hand = [...kept, itemAt(pile, drawn++)];
  }
  return minusPoints;
}

/** The matches that begin the best run. With no match, the figures that lead to the best run, or come nearest to one. */
function bestOf(figures: Card[], hand: Card[]): Card[] {
  const matches = figures.filter((figure) => hand.includes(figure));
  const choices = matches.length > 0 ? matches : figures;
  const worths = choices.map((figure) =>
    matches.length > 0 ? runFrom(figure, hand) : runAfter(figure, hand) || -movesToReach(hand, figure),
  );
  const most = Math.max(...worths);
  return choices.filter((_, choice) => worths[choice] === most);
}

/** A point for each card, a little more for an awkward one, and a little for ending where much is in reach. */
function runFrom(card: Card, hand: Card[]): number {
  const reach = neighboursOf(card).length / 31;
  const rest = hand.filter((held) => held !== card);
  return 1 + (1 - reach) / 6 + (runAfter(card, rest) || reach / 10);
}

function runAfter(figure: Card, hand: Card[]): number {
  return Math.max(0, ...hand.map((card) => (neighboursOf(figure).includes(card) ? runFrom(card, hand) : 0)));
}
