// What a room tells its owner, and nobody else, of a game in which each player has a board.
import type { Deck, DeckLabel, Pair } from "../games/deck.ts";
import type { MemberId } from "../games/game.ts";
import type { GameId } from "../games/list.ts";
import type { GoResult } from "./anytime.ts";

export interface Report {
  game: GameId;
  /** With the room's code, this names the game. */
  startedAt: number;
  /** `null` while it is being played. */
  endedAt: number | null;
  madeAt: number;
  deck?: ReportedDeck | undefined;
  /** The progress at which a player has finished. */
  goal: number;
  players: ReportLine[];
  /** Every pair that a mistake names. Elsewhere a pair is its place in this list. */
  pairs: Pair[];
  /** Those that most players got wrong come first. */
  hardest: (Mistake & { players: number })[];
}

export interface ReportedDeck extends DeckLabel, Pick<Deck, "languages"> {
  lessons?: string[] | undefined;
}

/** One board's player. After several goes, it is about the first, and `best` is the quickest. */
export interface ReportLine {
  member: MemberId;
  /** As it was typed, even while a presenter has names hidden. Those who shared a board are joined by " + ". */
  name: string;
  mark?: string | undefined;
  progress: number;
  slips: number;
  /** `null` unless they finished. */
  time: number | null;
  /** Only face-up play has any. */
  mistakes: Mistake[];
  helped?: true | undefined;
  /** These are only for a game that is played any time. */
  playedAt?: number | undefined;
  goes?: number | undefined;
  best?: GoResult | undefined;
}

export interface Mistake {
  pair: number;
  /** The pairs whose second faces were chosen for this one's first. */
  takenFor: number[];
}

export interface ReportMessage extends Report {
  type: "report";
}
