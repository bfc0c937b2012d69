import { type IllegalMove, type MemberId, type Outcome, type Pending, rank } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { below, pick, type Random, shuffled } from "../random.ts";
import { type Card, cardOf, sticksOf } from "./figures.ts";
import { HINT, SKIP, writeMove, writePack } from "./log.ts";
import { afterMove, legalMoves, whyIllegal } from "./moves.ts";
import { pack } from "./pack.ts";
import type { Play } from "./plays.ts";
import {
  HAND_SIZE,
  type Move,
  type Moved,
  type Options,
  ROUNDS,
  type Round,
  type Settings,
  type State,
} from "./types.ts";
import { ratingOf, VERSION_RULES } from "./versions.ts";

const SCORE_SHEET_SHOWN_FOR = 8000;

export function settingsOf({ version, open = false, rounds = ROUNDS.usual, clock = 0 }: Options): Settings {
  return version === "solitary" ? { version, open: true, rounds: 1, clock } : { version, open, rounds, clock };
}

export function deal(options: Options, seats: MemberId[], random: Random): State {
  const cards = shuffled(pack(), random);
  const youngest = options.youngest === undefined ? -1 : seats.indexOf(options.youngest);
  return firstRound(settingsOf(options), seats, youngest >= 0 ? youngest : below(seats.length, random), cards);
}

export function firstRound(options: Settings, seats: MemberId[], firstSeat: number, cards: Card[]): State {
  const round = layOut(cards, seats, firstSeat);
  return { options, seats, firstSeat, packs: [writePack(cards)], log: "", sheet: [], hints: 0, ...round };
}

export function nextRound(state: State, cards: Card[]): Play {
  const round = layOut(cards, state.seats, (state.firstSeat + state.packs.length) % state.seats.length);
  return { state: { ...state, packs: [...state.packs, writePack(cards)], ...round }, events: [] };
}

export function proceed(state: State, random: Random): Play {
  return nextRound(state, shuffled(pack(), random));
}

/** The top card gives the figure, each seat in turn takes the next five, and the rest are the pile. */
function layOut(cards: Card[], seats: MemberId[], activeSeat: number): Round {
  const startingCard = itemAt(cards, 0);
  return {
    activeSeat,
    sticks: sticksOf(startingCard),
    hands: seats.map((_, seat) => cards.slice(1 + seat * HAND_SIZE, 1 + (seat + 1) * HAND_SIZE)),
    pile: cards.slice(1 + seats.length * HAND_SIZE),
    down: [startingCard],
    points: seats.map(() => 0),
    movesSinceMatch: 0,
  };
}

export function pending(state: State): Pending {
  const { rounds, clock } = state.options;
  if (state.sheet.length === rounds) return { kind: "over", outcome: outcome(state) };
  if (roundIsOver(state)) {
    return { kind: "interval", status: "between-rounds", seat: null, duration: SCORE_SHEET_SHOWN_FOR };
  }
  return { kind: "move", seat: itemAt(state.seats, state.activeSeat), clock: clock === 0 ? null : clock * 1000 };
}

function roundIsOver(state: State): boolean {
  return state.sheet.length === state.packs.length;
}

function outcome(state: State): Outcome {
  const { version } = state.options;
  const scores = state.seats.map((member, seat) => ({ member, score: totalOf(state, seat) }));
  const places = rank(scores, VERSION_RULES[version].best);
  return isPrintedSolitary(state) ? { places, rating: ratingOf(totalOf(state, 0)) } : { places };
}

function isPrintedSolitary({ options }: State): boolean {
  return options.version === "solitary" && !options.goal;
}

export function totalOf(state: State, seat: number): number {
  return [...state.sheet, state.points].reduce((total, points) => total + itemAt(points, seat), 0);
}

export function moveStick(state: State, move: Move, auto: boolean): Play | IllegalMove {
  const illegal = roundIsOver(state) ? "round-over" : whyIllegal(state.sticks, move);
  if (illegal) return { illegal };

  const { from, to } = move;
  const hinted = move.hinted === true && isPrintedSolitary(state) && !hasHint(state);
  const sticks = afterMove(state.sticks, move);
  const moved: State = {
    ...state,
    sticks,
    movesSinceMatch: state.movesSinceMatch + 1,
    hints: state.hints + (hinted ? 1 : 0),
    log: state.log + writeMove(state.sticks, { from, to, hinted }, auto),
  };
  const event: Moved = { type: "moved", member: itemAt(state.seats, state.activeSeat), from, to, auto };
  return VERSION_RULES[state.options.version].moved({ state: moved, events: [event] }, cardOf(sticks));
}

export function takeHint(state: State): Play | IllegalMove {
  if (!isPrintedSolitary(state)) return { illegal: state.options.goal ? "no-hints-in-a-race" : "no-hints" };
  if (roundIsOver(state)) return { illegal: "round-over" };
  if (hasHint(state)) return { illegal: "hint-taken" };
  return { state: { ...state, hints: state.hints + 1, log: state.log + HINT }, events: [], sameTurn: true };
}

/** Whether a hint has been taken for the next move. */
export function hasHint({ log }: State): boolean {
  return log.endsWith(HINT);
}

export function skip(state: State): Play {
  // In Solitary there is nobody to pass to, so a skip is not even worth a mark in the log.
  const logged = state.options.version === "solitary" ? state : { ...state, log: state.log + SKIP };
  return VERSION_RULES[state.options.version].skipped({ state: logged, events: [] });
}

export function randomMove(state: State, random: Random): Move {
  return pick(legalMoves(state.sticks), random);
}
