// What a race adds to the protocol. Its times are milliseconds of racing: from the end of the count, without pauses.
import type { GameTypes, MemberId, Place, Result, TableView } from "../games/game.ts";
import type { Absences, Callable, GameView } from "./server-messages.ts";

/**
 * What everyone sees of a race. Lists are in the order of `room.seats`. It holds no card until it is over, when it also
 * has the fields of its game's `summary`.
 */
export interface RaceView extends TableView, Absences, Callable {
  kind: "race";
  status: "starting" | "playing" | "paused" | "over";
  /** When the count of three ends, or would have without a pause. It never changes. */
  startedAt: number;
  /** The end of the count while `starting`, and of the closing clock while `playing`. */
  deadline: number | null;
  /** The progress at which a board is finished: its pairs, or the cards to put down. */
  goal: number;
  progress: number[];
  /** Each finisher's time. */
  times: (number | null)[];
  /** The time at which the race ends at the latest: ten minutes, until the closing clock starts. */
  limit: number;
  /** Who plays on each board that is not simply its own member's: those of a device with guests. */
  teams?: Record<MemberId, MemberId[]>;
  result: RaceResult | null;
}

interface RaceResult extends Result {
  places: RacePlace[];
}

/** One for each player who made a move, or shares a board with one. Its `score` is the board's progress. */
export interface RacePlace extends Place {
  time: number | null;
  slips: number;
}

/** A racer's own board, which has a `result` once they have finished it. */
export type BoardView<T extends GameTypes = GameTypes> = GameView<T> & {
  /** While `showing-miss`: the board from its `deadline` on. No update comes to say so. */
  next?: GameView<T>;
};
