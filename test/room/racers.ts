import { expect } from "vitest";
import { legalMoves, movesMatching } from "../../src/games/matchstix/moves.ts";
import { Party, SECOND } from "./party.ts";

const SOLITARY = { version: "solitary", cards: 5 };

export class Racers extends Party {
  board(who) {
    return this.seenBy(who).board;
  }

  stateOf(who) {
    return this.boardOf(who).state;
  }

  tryMove(who, move) {
    return this.try(who, "move", { turn: this.board(who)?.turn ?? 0, move });
  }

  /** Makes a match, or a miss, in either game. */
  play(who, matches = true) {
    for (const move of movesOn(this.stateOf(who), matches)) expect(this.tryMove(who, move)).toBeUndefined();
    return this;
  }

  score(who, count) {
    const seat = this.seated.indexOf(who);
    while (this.game.progress[seat] < count) {
      const { sticks, hands } = this.stateOf(who);
      if (!sticks || movesMatching(sticks, hands[0]).length > 0) this.play(who);
      else this.play(who, false).wait(3 * SECOND);
    }
    return this;
  }

  clear(who) {
    return this.score(who, this.game.goal);
  }

  get places() {
    return this.game.result.places.map(({ member, place }) => `${place} ${this.who(member)}`);
  }
}

export function movesOn({ cards, gone, sticks, hands, log, sets, set }, matches) {
  if (sets) {
    const { questions, answers } = sets[set];
    const row = questions.findIndex((_, at) => !gone.includes(2 * at));
    const isWanted = (pair, at) => !gone.includes(2 * at + 1) && (pair === questions[row]) === matches;
    return [{ card: 2 * row }, { card: 2 * answers.findIndex(isWanted) + 1 }];
  }
  if (sticks) {
    const matching = movesMatching(sticks, hands[0]);
    const misses = legalMoves(sticks).filter((move) => !matching.map(JSON.stringify).includes(JSON.stringify(move)));
    return [matches ? matching[0] : misses[log.length % misses.length]];
  }
  const [first, ...others] = [...cards.keys()].filter((card) => !gone.includes(card));
  return [{ card: first }, { card: others.find((card) => (cards[card] === cards[first]) === matches) }];
}

export const racing = (people) => new Racers(people).race();
export const racingSticks = (people) => new Racers(people, { game: "matchstix" }).race(SOLITARY);
