// Face up, a turn is one attempt: pick two cards that belong together. A match passes the turn too, or whoever started
// would take every pair that they know.
import type { IllegalMove, Pending, Step } from "../../game.ts";
import { itemAt } from "../../item-at.ts";
import { pick, type Random } from "../../random.ts";
import { secondsFor } from "../board.ts";
import { justWon } from "../drawn.ts";
import { faceOnShow } from "../face-text.ts";
import { isHelped, type SecondCards } from "../lights.ts";
import { readLog, writeEntry } from "../log.ts";
import { passTurn, pendingAt, takePair } from "../rules.ts";
import type { Move, Side } from "../types.ts";
import type { FaceUp, Picked, PickedCard, State } from "./types.ts";

/** Cards are numbered row by row, in two columns. */
export const sideOf = (card: number): Side => (card % 2 === 0 ? 0 : 1);

/** The pair that a card of the set on show is of, or `undefined` if the set has no such card. */
function pairAt({ sets, set }: State, card: number): number | undefined {
  const { questions, answers } = itemAt(sets, set);
  return (sideOf(card) === 0 ? questions : answers)[Math.floor(card / 2)];
}

export function pickedCard(state: State, card: number): PickedCard {
  const [pair, side] = [itemAt(state.deck.pairs, pairAt(state, card) ?? -1), sideOf(card)];
  return { card, ...faceOnShow(state.deck, pair[side], side) };
}

/** Questions and then answers, from the top. */
export function cardsOnShow(state: State): number[] {
  const { questions, answers } = itemAt(state.sets, state.set);
  const cards = [...questions.map((_, row) => 2 * row), ...answers.map((_, row) => 2 * row + 1)];
  return isCleared(state) ? [] : cards.filter((card) => !state.gone.includes(card));
}

function isCleared({ sets, set, gone }: State): boolean {
  return gone.length === 2 * itemAt(sets, set).questions.length;
}

/** Any set but the last is replaced as it is cleared. */
export function pending(state: State): Pending {
  return pendingAt(state, isCleared(state), secondsFor(state.options, true), justWon(state));
}

export function pickCard(state: State, { card, instead, putDown }: Move, auto: boolean): Step<FaceUp> | IllegalMove {
  const [first, second] = state.up;
  if (second !== undefined) return { illegal: "miss-showing" };
  if (!cardsOnShow(state).includes(card)) return { illegal: "no-such-card" };
  if (putDown) return card === first ? changeMind(state, card) : { illegal: "no-such-card" };
  if (card === first) return { illegal: "card-face-up" };
  if (first !== undefined && instead) return changeMind(state, card);

  const events = [eventOf(state, card, auto)];
  const picked = {
    ...state,
    up: [...state.up, card],
    last: null,
    log: state.log + writeEntry({ type: "flip", card, auto }),
  };
  if (first === undefined) return { state: picked, events, sameTurn: true, ...(!auto && { sameClock: true }) };
  if (pairAt(state, first) === pairAt(state, card)) return { state: afterMatch(picked, auto), events };
  return { state: afterMiss(picked, auto), events, sameTurn: true };
}

function eventOf(state: State, card: number, auto: boolean): Picked {
  return { type: "flipped", ...pickedCard(state, card), member: itemAt(state.seats, state.activeSeat), auto };
}

/**
 * The first card is put down, and any other is picked in its place. The log keeps only the card that stays. One that the
 * clock picked cannot just be put down, or a turn could go on for ever.
 */
function changeMind(state: State, card: number): Step<FaceUp> | IllegalMove {
  const earlier = state.log.replace(/!?.$/, "");
  const auto = readLog(state.log.slice(earlier.length)).some((entry) => entry.type === "flip" && entry.auto);
  const same = { sameTurn: true, sameClock: true } as const;
  if (state.up.includes(card)) {
    return auto ? { illegal: "card-face-up" } : { state: { ...state, up: [], log: earlier }, events: [], ...same };
  }
  const log = earlier + writeEntry({ type: "flip", card, auto });
  return { state: { ...state, up: [card], log }, events: [eventOf(state, card, false)], ...same };
}

function attemptOf(state: State) {
  const cards = [...state.up].sort((one, other) => sideOf(one) - sideOf(other)) as [number, number];
  const [pair = 0, other = 0] = cards.map((card) => pairAt(state, card));
  return { cards, pair, other, shown: cards.map((card) => pickedCard(state, card)) };
}

function afterMatch(state: State, auto: boolean): State {
  const { pair, shown } = attemptOf(state);
  const wasMistaken = state.mistakes.some((mistake) => mistake.pair === pair || mistake.takenFor === pair);
  const isKnown = !auto && !wasMistaken && !isHelped(state);
  const last = { cards: shown, outcome: isKnown ? "known" : "found" } as const;
  const taken: State = { ...takePair(state), last, won: [...state.won, pair] };
  const refills = isCleared(taken) && taken.set + 1 < taken.sets.length;
  const next = refills ? { ...taken, set: taken.set + 1, gone: [], tried: [] } : taken;
  return next.seats.length > 1 ? passTurn(next).state : next;
}

/** A miss that the clock made is nobody's mistake. */
function afterMiss(state: State, auto: boolean): State {
  const { cards, pair, other, shown } = attemptOf(state);
  return {
    ...state,
    streak: 0,
    misses: state.misses + 1,
    tried: [...state.tried.filter((earlier) => String(earlier) !== String(cards)), cards],
    last: { cards: shown, outcome: "miss" },
    mistakes: auto ? state.mistakes : [...state.mistakes, { seat: state.activeSeat, pair, takenFor: other }],
  };
}

/** The clock picks a question, and then a card of the other column. */
export function randomPick(state: State, random: Random): Move {
  const [first = 1] = state.up;
  const cards = cardsOnShow(state).filter((card) => sideOf(card) !== sideOf(first));
  return { card: pick(cards, random) };
}

export function secondCards(state: State, first: number): SecondCards {
  const cards = cardsOnShow(state).filter((card) => sideOf(card) !== sideOf(first));
  return { cards, twin: cards.find((card) => pairAt(state, card) === pairAt(state, first)) };
}
