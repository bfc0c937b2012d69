// Deals a deck face up, as sets of a few cards. A whole set is replaced at once, since a pair that took two freed places
// would give itself away. Each set has spare answers, so that its last question is still a question.
import type { Pair } from "../../deck.ts";
import { DRAWING_LIMITS } from "../../drawing.ts";
import type { MemberId } from "../../game.ts";
import { type DeckInPlay, dueFirst } from "../../history.ts";
import { itemAt } from "../../item-at.ts";
import { below, type Random, shuffled } from "../../random.ts";
import { pairsFaceUp } from "../board.ts";
import { fitting, type TakeFitting } from "../clashes.ts";
import { dealtDeck } from "../dealt-deck.ts";
import { lengthOf } from "../face-text.ts";
import { newTable } from "../rules.ts";
import type { Options } from "../types.ts";
import type { CardSet, State } from "./types.ts";

interface Shape {
  questions: number;
  answers: number;
}

/** As many cards as can be read on a small phone. A deck of definitions has fewer, and so larger ones. */
export const USUAL_SHAPE: Shape = { questions: 4, answers: 6 };
const WORDY_SHAPE: Shape = { questions: 2, answers: 4 };
const WORDY = { length: 80, share: 0.2 };
/** How many pairs a deal takes along only for their answers. */
const MOST_SPARE = 12;

export function deal(options: Options, seats: MemberId[], random: Random, deck: DeckInPlay): State {
  // Every drawing is played, though that gives some players one more turn than others.
  const count = deck.subjects
    ? Math.min(deck.pairs.length, DRAWING_LIMITS.mostPairs)
    : pairsFaceUp(options, seats.length, deck.pairs.length);
  const due = dueFirst(deck, count, random).slice(0, count + MOST_SPARE);
  const shape = shapeFor(due.map((place) => itemAt(deck.pairs, place)));
  const sets = setsOf(shuffled(due.slice(0, count), random), due.slice(count), shape, fitting(deck.pairs), random);

  const used = [...new Set(sets.flatMap(({ answers }) => answers))];
  const places = new Map(used.map((place, index) => [place, index]));
  const inDeal = (place: number) => places.get(place) ?? 0;
  const dealt = { ...dealtDeck(deck), pairs: used.map((place) => itemAt(deck.pairs, place)) };
  const renumbered = sets.map(({ questions, answers }) => ({
    questions: questions.map(inDeal),
    answers: answers.map(inDeal),
  }));
  return reshuffled(layOut(options, seats, dealt, renumbered, below(seats.length, random)), random);
}

export function layOut(
  options: Options,
  seats: MemberId[],
  deck: State["deck"],
  sets: CardSet[],
  firstSeat: number,
): State {
  return { ...newTable(options, seats, firstSeat), deck, sets, set: 0, tried: [], last: null, won: [], mistakes: [] };
}

/** The same sets, with each column in an order of its own. */
export function reshuffled(state: State, random: Random): State {
  const sets = state.sets.map(({ questions, answers }) => ({
    questions: shuffled(questions, random),
    answers: shuffled(answers, random),
  }));
  return { ...state, sets };
}

function shapeFor(pairs: Pair[]): Shape {
  const wordy = pairs.filter((pair) => pair.some((face) => lengthOf(face) > WORDY.length));
  return wordy.length >= pairs.length * WORDY.share ? WORDY_SHAPE : USUAL_SHAPE;
}

/**
 * Spare answers are drawn evenly from all that have yet to be won, so having seen a card before says nothing about it.
 * Those that were won come last, since anyone can rule them out.
 */
function setsOf(asked: number[], unasked: number[], shape: Shape, take: TakeFitting, random: Random): CardSet[] {
  const sets: CardSet[] = [];
  const won: number[] = [];
  let waiting = asked;
  while (waiting.length > 0) {
    const evenSize = Math.ceil(waiting.length / Math.ceil(waiting.length / shape.questions));
    const questions = take(waiting, evenSize);
    const answers = [...questions];
    for (const others of [[...waiting, ...unasked], won]) {
      answers.push(...take(inAnyOrder(others, random), shape.answers - answers.length, answers));
    }
    // Every other pair clashes with these, as in a list of nouns and their three articles. One waits, to be the spare.
    const hasNoSpare = answers.length === questions.length && asked.length + unasked.length > questions.length;
    if (hasNoSpare && questions.length > 1) questions.pop();
    sets.push({ questions, answers });
    won.push(...questions);
    waiting = waiting.filter((pair) => !questions.includes(pair));
  }
  return sets;
}

/** Shuffles only as far as it is read. */
function* inAnyOrder(items: number[], random: Random): Generator<number> {
  const left = [...items];
  while (left.length > 0) yield itemAt(left.splice(below(left.length, random), 1), 0);
}
