import { BOARDS } from "../../../src/games/match-maker/board.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { layOut } from "../../../src/games/match-maker/rules.ts";
import { PICTURES } from "../../../src/games/pictures.ts";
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
