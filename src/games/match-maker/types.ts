import type { Deck, DeckLabel, Pair } from "../deck.ts";
import type { DrawnPair, Gallery } from "../drawing.ts";
import type { Help, MemberId } from "../game.ts";
import type { Helped } from "../help.ts";
import type { Level } from "./board.ts";

export interface Options {
  level: Level;
  clock?: "normal" | "double" | "off" | undefined;
  faceUp?: boolean | undefined;
  /** Face up, the whole deck is played, whatever the level. */
  everyPair?: boolean | undefined;
}

export interface Move {
  card: number;
  /** Face up, a player may change their mind: pick this card `instead` of their first, or put this first card down. */
  instead?: boolean | undefined;
  putDown?: boolean | undefined;
}

/** What a game keeps, whichever way up its cards lie. */
export interface Table extends Helped {
  options: Options;
  seats: MemberId[];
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
  lights?: Lights;
}

interface Lights {
  /** How much help the attempt that is under way has. */
  help: Help;
  /** Face up, the set whose cards were `drawn`. */
  set: number;
  /** For each card that a helped player has begun with: its twin, and then the other cards that light up. */
  drawn: Record<number, number[]>;
}

export interface State extends Table {
  /** The picture on each card, row by row. */
  cards: string[];
  /** With a deck, a picture is only a key: it says which pair a card is of, and is drawn by chance. */
  deck?: DealtDeck & { pairs: Record<string, Pair> };
  /** With a deck, which face of its pair each card has. */
  sides?: Side[];
}

export type AboutDeck = DeckLabel & Pick<Deck, "languages">;

export type DealtDeck = AboutDeck & Pick<Deck, "subjects">;

export interface DeckView extends AboutDeck {
  /** Some face of the deal is long, so a screen should keep room to show it. */
  long?: true;
  /** Its cards are drawings. */
  drawn?: true;
}

/** Face down, both of a pair of twins have side 0. */
export type Side = 0 | 1;

export interface DeckFace {
  text: string;
  side: Side;
  /** Its language, if the deck says. */
  lang?: string | undefined;
}

/** A card that has been turned. With a deck it has a face too. */
export interface ShownCard extends Partial<Omit<DeckFace, "text">> {
  card: number;
  picture: string;
  text?: string | undefined;
}

/** What every view has, whichever way up its cards lie. */
export interface CommonView {
  kind: "match-maker";
  columns: number;
  rows: number;
  /** The places that have no card. */
  gone: number[];
  scores: { member: MemberId; pairs: number }[];
  streak: number;
  misses: number;
  helped?: true;
  /** With drawings: the pair that was just won, until the next card is turned. */
  reveal?: DrawnPair;
  /** With drawings, once every pair is won. */
  gallery?: Gallery;
  /** For a helped player alone, after their first card: a few cards in rising order, of which one is its twin. */
  lit?: number[];
}

export interface View extends CommonView {
  up: ShownCard[];
  /** The pictures of each seat's pairs, oldest first, each as the letter of its place in `PICTURES`. */
  won: string[];
  /** With a deck: what may be told of it, and a face for each of those pairs. */
  deck?: DeckView & { won: string[][] };
}

export interface Flipped extends ShownCard {
  type: "flipped";
  member: MemberId;
  auto: boolean;
}

export interface Seen {
  view: View;
  /** The latest flips by anyone, newest first. */
  flips: ShownCard[];
}

export interface GameRecord extends Helped {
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

export interface FaceDown {
  state: State;
  options: Options;
  move: Move;
  view: View;
  event: Flipped;
  seen: Seen;
  record: GameRecord;
}
