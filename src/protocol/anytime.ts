// What a game that is played any time adds to the protocol. Its times are milliseconds with the board on show.
import type { GameTypes, Place, Result, TableView } from "../games/game.ts";
import type { BoardView } from "./race.ts";

/** What everyone sees. It names the leaders, and nobody else. */
export interface AnytimeView extends TableView {
  kind: "anytime";
  status: "playing" | "over";
  /** Once it is over, when it really closed. */
  closesAt: number;
  practice: boolean;
  /** The progress at which a go is finished, and how many boards that takes. */
  goal: number;
  boards: number;
  /** How many have begun, and how many of them have finished a go. */
  players: number;
  finished: number;
  leaders: Leader[];
  result: (Result & { places: Leader[] }) | null;
}

/** Its `score` is the goal, and its `time` the player's best. */
export interface Leader extends Place {
  time: number;
}

export interface GoResult {
  time: number;
  slips: number;
  helped?: true;
}

/** How one player is doing, which only they are told. */
interface OwnLine {
  /** These are of the latest go, over all of its boards. */
  progress: number;
  slips: number;
  /** Which of them this is, from 0, and the time that those before it took. */
  board: number;
  timeBefore: number;
  goes: number;
  first: GoResult | null;
  best: GoResult | null;
  /** Only the leading half are told theirs. */
  place: number | null;
}

/** It is `paused`, and has no card, whenever it is not on show. */
export type AnytimeBoard<T extends GameTypes = GameTypes> = BoardView<T> & { line: OwnLine };
