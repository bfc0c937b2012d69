// A player's row: the board in hand, its own clock, and what is kept of the boards and goes before it.
import type { Game, MemberId } from "../../../games/game.ts";
import type { Board } from "../../../games/racing.ts";
import type { GoResult } from "../../../protocol/anytime.ts";
import { findBoard, type StoredBoard } from "../../boards/boards.ts";
import { type Tally, tallyOf } from "../../boards/report.ts";
import type { AnytimeRoom } from "./stage.ts";

type TimedTally = Tally & { time: number };

export interface OwnBoard extends StoredBoard {
  startedAt: number;
  pausedFor: number;
  /** When it was last on show, or `null` while it is. */
  pausedAt: number | null;
  /** Which of the go's boards it is, and what was done on those before it. */
  place: number;
  before: TimedTally;
  goes: number;
  first: TimedTally | null;
  best: GoResult | null;
}

const NOTHING_YET: TimedTally = { progress: 0, slips: 0, mistakes: [], helped: false, time: 0 };

export function findOwnBoard(room: AnytimeRoom, member: MemberId | null): OwnBoard | undefined {
  return findBoard(room, member) as OwnBoard | undefined;
}

/** The milliseconds for which it has been on show. A lock is kept in these, so stepping away does not end one. */
export function timeOn({ startedAt, pausedFor, pausedAt }: OwnBoard, now: number): number {
  return (pausedAt ?? now) - startedAt - pausedFor;
}

/** The clock stops as of `since`, though never before the board's last move. */
export function covered(board: OwnBoard, since: number): OwnBoard {
  return board.pausedAt === null ? { ...board, pausedAt: Math.max(since, board.changedAt) } : board;
}

export function uncovered(board: OwnBoard, now: number): OwnBoard {
  return { ...board, pausedFor: board.pausedFor + now - (board.pausedAt ?? now), pausedAt: null };
}

/** All that has been done in the go that a board is of. */
export function goSoFar(game: Game, board: OwnBoard): TimedTally {
  const [{ before }, here] = [board, tallyOf(game, board)];
  return {
    progress: before.progress + here.progress,
    slips: before.slips + here.slips,
    mistakes: [...before.mistakes, ...here.mistakes],
    helped: before.helped || here.helped,
    time: before.time + (board.finishedIn ?? 0),
  };
}

/** A board that has just been dealt, and is on show. It follows the `last` one, or with a `place` of 0 begins a go. */
export function following(game: Game, last: OwnBoard | undefined, dealt: Board, place: number, now: number): OwnBoard {
  const { goes = 0, first = null, best = null } = last ?? {};
  const go = last && place > 0 ? { before: goSoFar(game, last), goes } : { before: NOTHING_YET, goes: goes + 1 };
  return { ...dealt, changedAt: now, startedAt: now, pausedFor: 0, pausedAt: null, place, ...go, first, best };
}

/** For the last board of a go, once it is finished. */
export function withGoCounted(game: Game, board: OwnBoard): OwnBoard {
  const go = goSoFar(game, board);
  return { ...board, first: board.first ?? go, best: quicker(board.best, resultOf(go)) };
}

export function quicker(one: GoResult | null, other: GoResult | null): GoResult | null {
  return one && (!other || one.time <= other.time) ? one : other;
}

export function resultOf({ time, slips, helped }: TimedTally): GoResult {
  return { time, slips, ...(helped && { helped }) };
}
