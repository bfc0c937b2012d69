// One racer's board, in any game that can be played alone. Its times are milliseconds of racing, so a pause stops them
// all without touching a board.

import type { Deck } from "./deck.ts";
import type { Game, GameTypes, IllegalMove, MemberId, Player, Skill, Step } from "./game.ts";
import type { DeckInPlay } from "./history.ts";
import { itemAt } from "./item-at.ts";
import { below, type Random } from "./random.ts";

/** What a game may say about being raced. `racingOf` fills in whatever it leaves out. */
export interface Racing<T extends GameTypes = GameTypes> {
  /** One racer's deal. `shared` gives every racer the same numbers, and `own` does not. */
  deal(options: T["options"], seat: MemberId, shared: Random, own: Random, deck?: DeckInPlay): T["state"];
  /** For a game that takes decks: deals that play every pair of a deck between them, one after another. */
  everyPair?(options: T["options"], deck: Deck, random: Random): { options: T["options"]; deck: Deck }[];
  progress(state: T["state"]): Progress;
  /** How long a slip locks the board. */
  lock(state: T["state"]): number;
  /** How long a bot takes over a move, on average: about as long as a person of that skill. */
  botPace(state: T["state"], skill: Skill): number;
  /** The board in a pause, without whatever could be studied. */
  covered(view: T["view"]): T["view"];
  /** Fields for the view of a race that is over, which sum up the boards of its people. */
  summary(states: T["state"][]): object;
}

interface Progress {
  done: number;
  goal: number;
  slips: number;
}

export interface Board<T extends GameTypes = GameTypes> {
  seat: MemberId;
  /** Always awaits a move, or is over: whatever a slip puts on show is in `lock`. */
  state: T["state"];
  turn: number;
  moves: number;
  lock: { until: number; shown: T["view"] } | null;
  finishedIn: number | null;
  /** When its bot moves next. */
  botMovesAt: number | null;
}

export function racingOf<T extends GameTypes>(game: Game<T>): Racing<T> {
  const pace = game.botPause.most;
  return {
    deal: (options, seat, shared, _own, deck) => game.deal(options, [seat], shared, deck),
    progress: (state) => ({ done: Number(game.pending(state).kind === "over"), goal: 1, slips: 0 }),
    lock: () => 1000,
    botPace: (_state, skill) => pace * { easy: 2, medium: 1.5, hard: 1 }[skill],
    covered: (view) => view,
    summary: () => ({}),
    ...game.racing,
  };
}

export function canBeRaced(game: Game, options: object): boolean {
  const seating = game.seating(options);
  return game.racing?.deal !== undefined || seating.kind === "host-alone" || seating.least <= 1;
}

/** The numbers of the deal are kept in `drawn` and given again, since a seed would be short enough to guess. */
export function dealBoards(
  game: Game,
  options: object,
  players: Player[],
  turn: number,
  random: Random,
  deck?: DeckInPlay,
  drawn: number[] = [],
): Board[] {
  return players.map(({ id: seat, skill }) => {
    let used = 0;
    const shared: Random = () => (drawn[used++] ??= random());
    const state = racingOf(game).deal(options, seat, shared, random, deck);
    const botMovesAt = skill && thinkingTime(game, state, skill, random);
    return { seat, state, turn, moves: 0, lock: null, finishedIn: null, botMovesAt };
  });
}

/** The same board for another member. A state names its seat, so its moves are played again from the deal. */
export function withSeat<Moved extends Board>(game: Game, board: Moved, seat: MemberId, random: Random): Moved {
  const steps = game.replay(game.record(board.state), [seat]) ?? [];
  return { ...board, seat, state: pastIntervals(game, itemAt(steps, steps.length - 1).state, random), lock: null };
}

export function isLocked({ lock }: Board, time: number): boolean {
  return lock !== null && time < lock.until;
}

export interface Played {
  board: Board;
  events: GameTypes["event"][];
}

export function playOn(game: Game, board: Board, move: unknown, time: number, random: Random): Played | IllegalMove {
  if (isLocked(board, time)) return { illegal: "board-locked" };
  const step = game.move(board.state, move, false);
  return "illegal" in step ? step : { board: after(game, board, step, time, random), events: step.events };
}

export function playBot(game: Game, board: Board, skill: Skill, time: number, random: Random): Board {
  const played = playOn(
    game,
    board,
    game.botMove(game.seen(board.state, board.seat, skill), skill, random),
    time,
    random,
  );
  if ("illegal" in played) throw new Error(`A bot chose an illegal move: ${played.illegal}`);
  const { state, lock, finishedIn } = played.board;
  const botMovesAt = finishedIn === null ? (lock?.until ?? time) + thinkingTime(game, state, skill, random) : null;
  return { ...played.board, botMovesAt };
}

function after(game: Game, board: Board, step: Step, time: number, random: Random): Board {
  const racing = racingOf(game);
  let { state } = step;
  const pending = game.pending(state);
  const slipped = racing.progress(state).slips > racing.progress(board.state).slips;
  const locks = pending.kind === "interval" || (pending.kind === "move" && slipped);
  const lock = locks ? { until: time + racing.lock(state), shown: game.view(state, board.seat) } : null;
  state = pastIntervals(game, state, random);
  return {
    ...board,
    state,
    // No update marks the end of a lock, so the next turn has its number from the start of it.
    turn: board.turn + Number(locks || !step.sameTurn),
    moves: board.moves + 1,
    lock,
    finishedIn: game.pending(state).kind === "over" ? time : null,
  };
}

function pastIntervals(game: Game, state: unknown, random: Random): unknown {
  return game.pending(state).kind === "interval"
    ? pastIntervals(game, game.proceed(state, random).state, random)
    : state;
}

/** From three quarters of its pace to five. */
function thinkingTime(game: Game, state: unknown, skill: Skill, random: Random): number {
  const pace = racingOf(game).botPace(state, skill);
  return Math.round(pace * 0.75) + below(pace / 2, random);
}
