import type { MemberId } from "../game.ts";
import type { Level } from "./board.ts";

export interface Options {
  level: Level;
  clock?: "normal" | "double" | "off" | undefined;
}

export interface Move {
  card: number;
}

export interface State {
  options: Options;
  seats: MemberId[];
  /** The picture on each card, row by row. */
  cards: string[];
  /** Indexes into `seats`. */
  firstSeat: number;
  activeSeat: number;
  /** None, a first card, or the two cards of a miss. */
  up: number[];
  gone: number[];
  /** In seat order. */
  pairs: number[];
  streak: number;
  misses: number;
  /** Every flip and skip so far, as `log.ts` writes them. */
  log: string;
}

export interface FaceUp {
  card: number;
  picture: string;
}

export interface View {
  kind: "match-maker";
  columns: number;
  rows: number;
  gone: number[];
  up: FaceUp[];
  scores: { member: MemberId; pairs: number }[];
  /** The pictures of each seat's pairs, oldest first. */
  won: string[][];
  streak: number;
  misses: number;
}

export interface Flipped extends FaceUp {
  type: "flipped";
  member: MemberId;
  auto: boolean;
}

export interface Seen {
  view: View;
  /** The latest flips by anyone, newest first. */
  flips: FaceUp[];
}

export interface GameRecord {
  options: Options;
  /** Each picture of the deal, once. */
  pictures: string[];
  /** A letter for each card, row by row: "a" is the first picture. */
  cards: string;
  firstSeat: number;
  log: string;
  unfinished?: true | undefined;
}

export interface MatchMaker {
  state: State;
  options: Options;
  move: Move;
  view: View;
  event: Flipped;
  seen: Seen;
  record: GameRecord;
}
