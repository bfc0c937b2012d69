import type { Help, MemberId } from "../game.ts";
import type { Helped } from "../help.ts";
import type { Card } from "./figures.ts";
import type { StickMove } from "./moves.ts";
import type { Stick } from "./sticks.ts";

export const VERSIONS = ["standard", "plus", "solitary"] as const;
export type Version = (typeof VERSIONS)[number];

/** Seconds for each move. 0 is no clock. */
export const CLOCKS = [0, 30, 60, 120] as const;
export type Clock = (typeof CLOCKS)[number];

/** How many cards a race may be to. */
export const RACE_CARDS = [5, 10, 15] as const;
export type RaceCards = (typeof RACE_CARDS)[number];
export const USUAL_RACE_CARDS: RaceCards = 10;

export const HAND_SIZE = 5;
export const SEATS = { least: 2, most: 6 };
export const ROUNDS = { usual: 3, most: 9 };

export interface Options {
  version: Version;
  open?: boolean | undefined;
  rounds?: number | undefined;
  clock?: Clock | undefined;
  youngest?: MemberId | undefined;
  /** Counts only in a race. */
  cards?: RaceCards | undefined;
}

/** The options that a game is played by, with nothing left out. */
export interface Settings {
  version: Version;
  open: boolean;
  rounds: number;
  clock: Clock;
  /** In a race, Solitary ends when this many cards are down, and has no hints and no rating. */
  goal?: RaceCards | undefined;
}

export interface Move extends StickMove {
  /** Takes a hint and moves in one step, as a record does. It counts only in Solitary. */
  hinted?: boolean | undefined;
}

/** Takes a hint for the next move, in Solitary. It is counted at once, so no reload can take it back. */
interface TakeHint {
  hint: true;
}

/** What lies on the table in one round. Lists are in seat order. */
export interface Round {
  activeSeat: number;
  sticks: Stick[];
  hands: Card[][];
  /** The next card to be drawn is first. */
  pile: Card[];
  /** The starting card, and every card put down since. */
  down: Card[];
  /** Scored in this round so far. */
  points: number[];
  movesSinceMatch: number;
}

export interface State extends Round, Helped {
  options: Settings;
  seats: MemberId[];
  /** Who started the first round, as an index into `seats`. */
  firstSeat: number;
  /** Each round's shuffled pack, and every move and skip, as `log.ts` writes them. */
  packs: string[];
  log: string;
  /** The points of each finished round. */
  sheet: number[][];
  hints: number;
  /** The latest that were drawn: `at` which place in the log, and how much `help` that move has. */
  lights?: Required<Lit> & { at: number; help: Help };
}

/** What a helped player is shown in their turn. */
export interface Lit {
  /** A card of theirs that one move makes, or `null` if there is none. */
  card: Card | null;
  /** With a lot of help: the stick that makes it, or else the best one to move. */
  stick?: Stick;
}

export interface Hand {
  member: MemberId;
  count: number;
  /** Only where the viewer may see them. */
  cards?: Card[];
}

export interface View {
  kind: "matchstix";
  version: Version;
  open: boolean;
  round: number;
  rounds: number;
  sticks: Stick[];
  pile: number;
  hands: Hand[];
  scores: { member: MemberId; points: number; byRound: number[] }[];
  /** Moves for which a hint was taken. */
  hints: number;
  /** The next move is one of them. */
  hinted?: true;
  /** The cards to put down, in a race. */
  goal?: RaceCards;
  helped?: true;
  lit?: Lit;
}

export interface Moved extends StickMove {
  type: "moved";
  member: MemberId;
  auto: boolean;
}

export interface PutDown {
  type: "put-down";
  member: MemberId;
  card: Card;
}

export interface Drew {
  type: "drew";
  member: MemberId;
  count: number;
}

export type Event = Moved | PutDown | Drew;

export interface Seen {
  seat: MemberId;
  view: View;
  movesSinceMatch: number;
}

export interface GameRecord extends Helped {
  options: Settings;
  firstSeat: number;
  packs: string[];
  log: string;
  unfinished?: true | undefined;
}

export interface Matchstix {
  state: State;
  options: Options;
  move: Move | TakeHint;
  view: View;
  event: Event;
  seen: Seen;
  record: GameRecord;
}
