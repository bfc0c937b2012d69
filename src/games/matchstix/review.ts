import type { MemberId, Step } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { type Card, cardOf } from "./figures.ts";
import { movesMatching } from "./moves.ts";
import { neighboursOf } from "./pack.ts";
import type { Stick } from "./sticks.ts";
import type { Matchstix } from "./types.ts";

/** A turn on which one move would have matched a card of the player's own, and they made another. */
export interface MissedMatch {
  /** The step after which it was there to be made. */
  step: number;
  round: number;
  /** Which of the round's moves it was, from 1. */
  move: number;
  sticks: Stick[];
  card: Card;
}

export interface PlayerReview {
  member: MemberId;
  /** Moves that matched a card of their own. */
  found: number;
  /** Cards of theirs that another player's move, or the clock's, put down. With `found`, that is all of them. */
  given: number;
  byClock: number;
  missed: MissedMatch[];
  /** The most of their own moves in a row that matched, within a round. */
  longestRun: number;
}

/** In seat order. A move that the clock made is neither found nor missed, and it ends a run. */
export function reviewPlayers(steps: Step<Matchstix>[]): PlayerReview[] {
  return itemAt(steps, 0).state.seats.map((member, seat) => {
    const review: PlayerReview = { member, found: 0, given: 0, byClock: 0, missed: [], longestRun: 0 };
    let [round, move, run] = [1, 0, 0];
    steps.forEach(({ state, events: [event, next] }, index) => {
      if (state.packs.length > round) [round, move, run] = [state.packs.length, 0, 0];
      if (event?.type !== "moved") return;
      move++;
      if (next?.type === "put-down" && next.member === member) {
        if (event.auto) review.byClock++;
        else if (event.member !== member) review.given++;
      }
      if (event.member !== member) return;

      const { sticks, hands } = itemAt(steps, index - 1).state;
      const hand = itemAt(hands, seat);
      if (!event.auto && hand.includes(cardOf(state.sticks))) {
        review.found++;
        review.longestRun = Math.max(review.longestRun, ++run);
        return;
      }
      run = 0;
      const card = event.auto ? undefined : withinOneMove(sticks, hand);
      if (card) review.missed.push({ step: index - 1, round, move, sticks, card });
    });
    return review;
  });
}

function withinOneMove(sticks: Stick[], hand: Card[]): Card | undefined {
  const figure = cardOf(sticks);
  // A player can hold the figure that is on the table, and only some figures can be remade.
  return hand.find((card) =>
    card === figure ? movesMatching(sticks, [card]).length > 0 : neighboursOf(figure).includes(card),
  );
}

/** For each move of the game, whose card it put down, if anyone's. */
export function putDownsOf(steps: Step<Matchstix>[]): (MemberId | null)[] {
  return steps
    .filter(({ events }) => events[0]?.type === "moved")
    .map(({ events }) => events.find(({ type }) => type === "put-down")?.member ?? null);
}
