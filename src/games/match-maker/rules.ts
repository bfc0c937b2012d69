import type { Pair } from "../deck.ts";
import { REVEALED_FOR } from "../drawing.ts";
import { type IllegalMove, type MemberId, type Pending, rank, type Step } from "../game.ts";
import type { DeckInPlay } from "../history.ts";
import { itemAt } from "../item-at.ts";
import { below, pick, type Random } from "../random.ts";
import { levelFor, pairsAt, secondsFor } from "./board.ts";
import { drawCards, shownCard } from "./cards.ts";
import { justWon } from "./drawn.ts";
import type { SecondCards } from "./lights.ts";
import { writeEntry } from "./log.ts";
import type { FaceDown, Flipped, Move, Options, State, Table } from "./types.ts";

const MISS_SHOWN_FOR = 1500;

/** The board grows to fit a deck of drawings, so that none was drawn for nothing. */
export function deal(chosen: Options, seats: MemberId[], random: Random, deck?: DeckInPlay): State {
  const options = deck?.subjects ? { ...chosen, level: levelFor(deck.pairs.length, chosen.level) } : chosen;
  const drawn = drawCards(pairsAt(options.level), random, deck);
  return { ...layOut(options, seats, drawn.cards, below(seats.length, random)), ...drawn };
}

export function layOut(options: Options, seats: MemberId[], cards: string[], firstSeat: number): State {
  return { ...newTable(options, seats, firstSeat), cards };
}

export function newTable(options: Options, seats: MemberId[], firstSeat: number): Table {
  const pairs = seats.map(() => 0);
  return {
    options,
    seats,
    firstSeat,
    activeSeat: firstSeat,
    up: [],
    gone: [],
    pairs,
    streak: 0,
    misses: 0,
    log: "",
  };
}

export function pending(state: State): Pending {
  return pendingAt(state, state.gone.length === state.cards.length, secondsFor(state.options, false), justWon(state));
}

/** The time that everyone spends looking at a pair of drawings which was just `won` comes off nobody's clock. */
export function pendingAt(state: Table, isOver: boolean, seconds: number, won?: Pair): Pending {
  if (isOver) {
    const scores = state.seats.map((member, seat) => ({ member, score: itemAt(state.pairs, seat) }));
    return { kind: "over", outcome: { places: rank(scores, "most") } };
  }
  const seat = itemAt(state.seats, state.activeSeat);
  if (state.up.length === 2) return { kind: "interval", status: "showing-miss", seat, duration: MISS_SHOWN_FOR };
  const { clock } = state.options;
  const waits = won && state.seats.length > 1 ? REVEALED_FOR : 0;
  const allowed = clock === "off" ? null : waits + seconds * (clock === "double" ? 2000 : 1000);
  return { kind: "move", seat, clock: allowed, ...(waits > 0 && { waits }) };
}

export function flip(state: State, { card }: Move, auto: boolean): Step<FaceDown> | IllegalMove {
  const picture = state.cards[card];
  if (state.up.length === 2) return { illegal: "miss-showing" };
  if (picture === undefined || state.gone.includes(card)) return { illegal: "no-such-card" };
  if (state.up.includes(card)) return { illegal: "card-face-up" };

  const member = itemAt(state.seats, state.activeSeat);
  const twin = state.up.find((other) => state.cards[other] === picture);
  const events: Flipped[] = [{ type: "flipped", ...shownCard(state, card, twin), member, auto }];
  const flipped = { ...state, up: [...state.up, card], log: state.log + writeEntry({ type: "flip", card, auto }) };
  if (state.up.length === 0) return { state: flipped, events, sameTurn: true };
  if (twin !== undefined) return { state: takePair(flipped), events };
  return { state: { ...flipped, streak: 0, misses: state.misses + 1 }, events, sameTurn: true };
}

export function takePair<Played extends Table>(state: Played): Played {
  return {
    ...state,
    up: [],
    gone: [...state.gone, ...state.up],
    pairs: state.pairs.map((pairs, seat) => (seat === state.activeSeat ? pairs + 1 : pairs)),
    streak: state.streak + 1,
  };
}

/** Turns back whatever is face up, and passes the turn. */
export function passTurn<Played extends Table>(state: Played): { state: Played; events: [] } {
  return {
    state: { ...state, up: [], streak: 0, activeSeat: (state.activeSeat + 1) % state.seats.length },
    events: [],
  };
}

export function skip<Played extends Table>(state: Played): { state: Played; events: [] } {
  // A miss passes the turn anyway, so cutting it short leaves no mark in the log.
  return passTurn(state.up.length === 2 ? state : { ...state, log: state.log + writeEntry({ type: "skip" }) });
}

export function randomFlip(state: State, random: Random): Move {
  return { card: pick(hiddenCards(state.cards.length, [...state.gone, ...state.up]), random) };
}

export function hiddenCards(cardCount: number, goneOrUp: number[]): number[] {
  return Array.from({ length: cardCount }, (_, card) => card).filter((card) => !goneOrUp.includes(card));
}

export function secondCards({ cards, gone }: State, first: number): SecondCards {
  const hidden = hiddenCards(cards.length, [...gone, first]);
  return { cards: hidden, twin: hidden.find((card) => cards[card] === cards[first]) };
}
