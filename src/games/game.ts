import type { GenericSchema } from "valibot";
import type REFUSALS from "#words/refusals";
import type { DeckInPlay, PairPlayed } from "./history.ts";
import type { Racing } from "./racing.ts";
import type { Random } from "./random.ts";

export type MemberId = string;

/** How well a bot plays. The protocol's field for it is `level`. */
export const SKILLS = ["easy", "medium", "hard"] as const;
export type Skill = (typeof SKILLS)[number];

/** A helping hand: none, a little, or a lot. */
export const HELPS = [0, 1, 2] as const;
export type Help = (typeof HELPS)[number];

/** Whoever plays in a seat, and what a game may know of them. */
export interface Player {
  id: MemberId;
  /** How well they play, if they are a bot. */
  skill: Skill | null;
  help: Help;
}

/** A game that runs longer than this ends without a result. */
export const MAX_MOVES = 5000;

/** The types that one game fills in. All are plain JSON. */
export interface GameTypes {
  /** Everything, secrets too. It is stored, and never sent. */
  state: unknown;
  options: object;
  move: unknown;
  /** What one viewer may see. The room adds the fields of `TableView`. It is `helped` once anyone has been shown lights. */
  view: { kind: string; helped?: true };
  /** Something to animate and announce. Every event goes to everyone, so none may hold a secret. */
  event: { type: string };
  /** What a person in one seat could have seen so far. It is all that a bot gets. */
  seen: unknown;
  /** The cards as they were dealt and everything that was done with them, in few bytes. */
  record: unknown;
}

/**
 * The rules of one game, as pure functions that never change their arguments. They know no time and no presence:
 * `pending` says what the game is waiting for, and whoever runs it keeps the clocks and skips the absent.
 */
export interface Game<T extends GameTypes = GameTypes> {
  title: string;
  optionsSchema: GenericSchema<unknown, T["options"]>;
  moveSchema: GenericSchema<unknown, T["move"]>;
  recordSchema: GenericSchema<unknown, T["record"]>;

  seating(options: T["options"]): Seating;
  /** A game that `takesDecks` is given the room's, if it has one, and keeps what it deals of it in `state.deck`. */
  deal(options: T["options"], seats: MemberId[], random: Random, deck?: DeckInPlay): T["state"];
  takesDecks?: true;
  /** For such a game: the pairs of the deck that were won on this board, or that these `players` got wrong. */
  pairsPlayed?(state: T["state"], players: MemberId[]): PairPlayed[];
  pending(state: T["state"]): Pending;

  /** The active seat's move. `auto` says that the clock made it. */
  move(state: T["state"], move: T["move"], auto: boolean): Step<T> | IllegalMove;
  /** Ends the turn of an active seat whose player has gone, in the middle of a move or of an interval. */
  skip(state: T["state"]): Step<T>;
  /** Ends an interval. */
  proceed(state: T["state"], random: Random): Step<T>;
  /** For a game in which a move begins by picking something up: how many such pieces everyone can see. */
  pieces?(state: T["state"]): number;
  /**
   * Lights the way for the active seat's player, as far as their `help` goes, in the view of that seat alone. It is
   * called after every change, and returns the very same state if it has nothing to add or take away. See `help.ts`.
   */
  withHelp?(state: T["state"], player: Player, random: Random): T["state"];
  /** Whether a piece is in everyone's sight, so that someone who waits can point at it. */
  canPointAt?(state: T["state"], piece: number): boolean;
  /** A legal move for when the clock runs out. */
  randomMove(state: T["state"], random: Random): T["move"];

  /** Built from what may be seen, never by deleting from the state. A viewer holds any number of seats. */
  view(state: T["state"], ...held: MemberId[]): T["view"];
  /** Whether a seat sees more than a watcher does, lights apart. If not, one view serves everybody. */
  hasPrivateViews(state: T["state"]): boolean;

  /** In a game of knowledge, a bot of some `skill` also has its share of that. */
  seen(state: T["state"], seat: MemberId, skill?: Skill): T["seen"];
  botMove(seen: T["seen"], skill: Skill, random: Random): T["move"];
  /** How long a bot seems to think, in milliseconds. */
  botPause: { least: number; most: number };

  /** Any game that can be played alone can be raced. This is what it has to say about that, if anything. */
  racing?: Partial<Racing<T>>;

  /** Gives every secret away, so it is only for a game that is over, or for a board that a race has left `unfinished`. */
  record(state: T["state"]): T["record"];
  /** A record without the artwork of its deck, for a link. */
  forLinks?(record: T["record"]): T["record"];
  /** Every step of a recorded game from the deal on, or `null` if it is not legal, or ends before it says. */
  replay(record: T["record"], seats: MemberId[]): Step<T>[] | null;
}

type Seating =
  | { kind: "host-alone" }
  /** `tooFew` refuses a deal with fewer than `least` players. The `starter` gets a seat however many want one. */
  | { kind: "group"; least: number; most: number; tooFew: Objection; starter?: MemberId | undefined };

export type Pending =
  /** `clock` is the milliseconds allowed, or `null` for no limit. A bot first `waits` while people look at the last move. */
  | { kind: "move"; seat: MemberId; clock: number | null; waits?: number }
  /** Something is on show for `duration` milliseconds: during a seat's turn, or between turns. */
  | { kind: "interval"; status: "showing-miss" | "between-rounds"; seat: MemberId | null; duration: number }
  | { kind: "over"; outcome: Outcome };

export interface Step<T extends GameTypes = GameTypes> {
  state: T["state"];
  events: T["event"][];
  /** The turn number stays, so that a move sent before this step was heard of still counts. */
  sameTurn?: true;
  /** A clock that is running goes on, and does not start again. */
  sameClock?: true;
}

export interface IllegalMove {
  illegal: Objection;
}

/** Why a game refuses something: the key of a sentence with no parameters, in its `refusals.words.json`. */
export type Objection = {
  [Code in keyof typeof REFUSALS]: (typeof REFUSALS)[Code] extends string ? Code : never;
}[keyof typeof REFUSALS];

export interface Place {
  member: MemberId;
  score: number;
  place: number;
  /** They were shown the lights of a helping hand, whatever their switch says now. */
  helped?: true;
}

/** Best first. Equal scores share a place and the next is skipped: 1, 1, 3. */
export function rank(scores: { member: MemberId; score: number }[], best: "most" | "fewest"): Place[] {
  const sign = best === "most" ? -1 : 1;
  const sorted = [...scores].sort((one, other) => sign * (one.score - other.score));
  return sorted.map(({ member, score }) => ({
    member,
    score,
    place: sorted.findIndex((other) => other.score === score) + 1,
  }));
}

export interface Outcome {
  /** Best first. */
  places: Place[];
  rating?: string;
}

export interface Result extends Outcome {
  endedAt: number;
}

export type Status = "starting" | "playing" | "showing-miss" | "waiting" | "between-rounds" | "paused" | "over";

/** The part of a game's view that is the same for every game. */
export interface TableView {
  status: Status;
  turn: number;
  active: MemberId | null;
  deadline: number | null;
  startedAt: number;
  result: Result | null;
}
