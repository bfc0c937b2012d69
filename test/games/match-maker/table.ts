import { BOARDS } from "../../../src/games/match-maker/board.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { layOut } from "../../../src/games/match-maker/rules.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
import { pick } from "../../../src/games/random.ts";
import { playOut } from "../../../src/games/steps.ts";

/** A board whose twins lie side by side: cards 0 and 1, 2 and 3, and so on. The first seat starts. */
export function orderedTable(seats = ["ann", "ben"], options = { level: "easy" }) {
  const { columns, rows } = BOARDS[options.level];
  const cards = Array.from({ length: columns * rows }, (_, card) => PICTURES[Math.floor(card / 2)]);
  return layOut(options, seats, cards, 0);
}

/**
 * Every step of some flips, from `start` on. A number flips that card, `{ auto: 3 }` has the clock flip card 3, and
 * "skip" skips the turn. A miss turns back before the next flip.
 */
export function stepsOf(start, flips) {
  const left = [...flips];
  const steps = playOut(matchMaker, start, (state, { kind }) => {
    if (left.length === 0) return null;
    if (kind === "interval") return matchMaker.proceed(state);
    const flip = left.shift();
    const step =
      flip === "skip"
        ? matchMaker.skip(state)
        : matchMaker.move(state, { card: flip.auto ?? flip }, flip.auto !== undefined);
    if ("illegal" in step) throw new Error(`${JSON.stringify(flip)}: ${step.illegal}`);
    return step;
  });
  if (left.length > 0) throw new Error(`The game was over before ${JSON.stringify(left)}`);
  return steps;
}

export const afterFlips = (start, ...flips) => stepsOf(start, flips).at(-1).state;

/** The cards from `first` up to, but not including, `end`. */
export const cardsFrom = (first, end) => Array.from({ length: end - first }, (_, index) => first + index);

export function deckOf(length) {
  return { title: "Words", pairs: Array.from({ length }, (_, index) => [`ask ${index + 1}`, `answer ${index + 1}`]) };
}

/** In a face-up view: each question and answer that the deck has as a pair. */
export function pairsOnShow({ faces }, { pairs }) {
  const [questions, answers] = [0, 1].map((side) => faces.filter(({ card }) => card % 2 === side));
  return questions.flatMap((question) =>
    answers
      .filter((answer) => pairs.some(([one, other]) => one === question.text && other === answer.text))
      .map((answer) => [question.card, answer.card]),
  );
}

/** Face up, the move of someone who knows every word. */
export function knowingPick(view, deck) {
  return { card: pairsOnShow(view, deck)[0][view.up.length] };
}

/** Face up, the move of someone who reads nothing, and tries each answer for the top question once. */
export function blindPick({ faces, up, tried }, _deck, random) {
  const question = faces[0].card;
  const untried = faces.filter(({ card }) => card % 2 && !tried.some((miss) => String(miss) === `${question},${card}`));
  return { card: up.length === 0 ? question : pick(untried, random).card };
}
