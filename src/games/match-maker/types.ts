import type { Deck, DeckLabel, Pair } from "../deck.ts";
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
  /** With a deck, a picture is only a key: it says which pair a card is of, and is drawn by chance. */
  deck?: DeckLabel & { pairs: Record<string, Pair> };
  /** With a deck, which face of its pair each card has. */
  sides?: Side[];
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

/** Both of a pair of twins have side 0. */
export type Side = 0 | 1;

export interface FaceUp {
  card: number;
  picture: string;
  /** These two come with a deck. */
  text?: string | undefined;
  side?: Side | undefined;
}

export interface View {
  kind: "match-maker";
  columns: number;
  rows: number;
  /** Spare places, and then the cards that have been won. */
  gone: number[];
  up: FaceUp[];
  scores: { member: MemberId; pairs: number }[];
  /** The pictures of each seat's pairs, oldest first, each as the letter of its place in `PICTURES`. */
  won: string[];
  /** With a deck: its title, and a face for each of those pairs. */
  deck?: DeckLabel & { won: string[][] };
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
  /** The pairs that were dealt, in the order of `pictures`. */
  deck?: Deck | undefined;
  /** With a deck, a 0 or a 1 for each card. */
  sides?: string | undefined;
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
