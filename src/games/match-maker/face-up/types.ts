import type { Deck, Pair } from "../../deck.ts";
import type { MemberId } from "../../game.ts";
import type { Helped } from "../../help.ts";
import type { CommonView, DealtDeck, DeckFace, DeckView, Move, Options, Table } from "../types.ts";

/**
 * The cards that are on show together, each as the place of its pair in the deal. Questions are first faces, and lie in
 * the left column. Answers are second faces, on the right: one for each question, and some that are spare.
 */
export interface CardSet {
  questions: number[];
  answers: number[];
}

interface Mistake {
  seat: number;
  /** The pair that was asked for, and the pair whose card was chosen for it. */
  pair: number;
  takenFor: number;
}

export interface State extends Table {
  deck: DealtDeck & { pairs: Pair[] };
  sets: CardSet[];
  /** The set on show. `up`, `gone`, `tried` and the log name its cards by their places. */
  set: number;
  tried: [number, number][];
  last: Attempt | null;
  /** The pairs that have been won, oldest first. */
  won: number[];
  mistakes: Mistake[];
}

export interface PickedCard extends DeckFace {
  card: number;
}

interface Attempt {
  cards: PickedCard[];
  /** A match is `known` if no mistake in this game has had its pair, and neither the clock nor lights had a part in it. */
  outcome: "known" | "found" | "miss";
}

export interface View extends CommonView {
  /** Which set is on show, from 0, and how many questions it began with. */
  set: number;
  questions: number;
  /** Questions and then answers. */
  faces: { card: number; text: string }[];
  up: PickedCard[];
  /** The misses among these cards. */
  tried: [number, number][];
  /** The latest attempt, until the next card is picked. Its cards may have left with their set. */
  last: Attempt | null;
  /** How many pairs the game has. */
  goal: number;
  deck: Omit<DeckView, "long">;
}

export interface Picked extends PickedCard {
  type: "flipped";
  member: MemberId;
  auto: boolean;
}

export interface Seen {
  view: View;
  /** The cards on show that the seat's bot knows to belong together. */
  known: [question: number, answer: number][];
}

export interface GameRecord extends Helped {
  options: Options;
  deck: Deck;
  sets: CardSet[];
  firstSeat: number;
  log: string;
  unfinished?: true | undefined;
}

export interface FaceUp {
  state: State;
  options: Options;
  move: Move;
  view: View;
  event: Picked;
  seen: Seen;
  record: GameRecord;
}
