// A bot sees what its seat sees, and knows some of the words. It plays a pair that it knows, and otherwise guesses.
import type { MemberId, Skill } from "../../game.ts";
import { itemAt } from "../../item-at.ts";
import { pick, type Random } from "../../random.ts";
import { knowsPair } from "../bot.ts";
import type { Move } from "../types.ts";
import { sideOf } from "./rules.ts";
import type { Seen, State } from "./types.ts";
import { view } from "./view.ts";

export function seen(state: State, seat: MemberId, skill?: Skill): Seen {
  const { questions, answers } = itemAt(state.sets, state.set);
  const knows = (pair: number) => knowsPair(seat, skill, itemAt(state.deck.pairs, pair));
  const known = questions.flatMap((pair, row): Seen["known"] =>
    knows(pair) && !state.gone.includes(2 * row) ? [[2 * row, 2 * answers.indexOf(pair) + 1]] : [],
  );
  return { view: view(state), known };
}

export function botPick({ view: { faces, up, tried }, known }: Seen, _skill: Skill, random: Random): Move {
  const first = up[0]?.card;
  const cards = faces.map(({ card }) => card);
  if (first === undefined) {
    const questions = known.length > 0 ? known.map(([question]) => question) : cards.filter((card) => !sideOf(card));
    return { card: pick(questions, random) };
  }
  const isWithFirst = (card: number) => (two: number[]) => two.includes(first) && two.includes(card);
  const across = cards.filter((card) => sideOf(card) !== sideOf(first));
  const untried = across.filter((card) => !tried.some(isWithFirst(card)));
  const partner = across.find((card) => known.some(isWithFirst(card)));
  return { card: partner ?? pick(untried.length > 0 ? untried : across, random) };
}
