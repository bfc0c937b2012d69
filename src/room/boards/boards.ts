// A board for each player, for any mode that wants them. Each is a row of its own, so a move reads one and writes one.
// What happens on a board is in games/racing.ts.
import { type Game, MAX_MOVES, type MemberId } from "../../games/game.ts";
import { type Board, type Played, playOn } from "../../games/racing.ts";
import type { Random } from "../../games/random.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import type { Dealt, Room } from "../room.ts";

export interface StoredBoard extends Board {
  /** When it last changed. A move saves only its board, so the room's own row does not know. */
  changedAt: number;
}

const keyOf = ({ deal }: Dealt, seat: MemberId): string => `board:${deal}:${seat}`;

/** `undefined` for someone who has no seat in the game on the table. */
export function findBoard({ stage, rows }: Room<Dealt>, seat: MemberId | null): StoredBoard | undefined {
  return seat !== null && stage.seats.includes(seat) ? rows.get(keyOf(stage, seat)) : undefined;
}

/** In seat order. It reads a row for each, so it is for what truly needs them all. */
export function allBoards({ stage, rows }: Room<Dealt>): StoredBoard[] {
  return stage.seats.flatMap((seat) => rows.get<StoredBoard>(keyOf(stage, seat)) ?? []);
}

export function withBoards<Changed extends Room<Dealt>>(room: Changed, boards: Board[], now: number): Changed {
  const rows = room.rows.withRows(boards.map((board) => [keyOf(room.stage, board.seat), { ...board, changedAt: now }]));
  return { ...room, rows };
}

export function withoutBoard<Changed extends Room<Dealt>>(room: Changed, seat: MemberId): Changed {
  return { ...room, rows: room.rows.without([keyOf(room.stage, seat)]) };
}

/** A player's move, at this `time` on the board's own clock. */
export function moveOn(
  game: Game,
  board: Board,
  turn: number,
  move: unknown,
  time: number,
  random: Random,
): Played | Refusal {
  if (turn !== board.turn) return refuse("stale", "stale");
  if (board.finishedIn !== null) return refuse("not-your-turn", "board-finished");
  if (board.moves >= MAX_MOVES) return refuse("illegal-move", "board-move-limit");
  const played = playOn(game, board, move, time, random);
  return "illegal" in played ? refuse("illegal-move", played.illegal) : played;
}

export function changedBoards(before: Room, room: Room<Dealt>): StoredBoard[] {
  const changed = room.rows.changedSince(before.rows).filter(([key]) => key.startsWith(keyOf(room.stage, "")));
  return changed.flatMap(([, board]) => (board as StoredBoard | undefined) ?? []);
}

export function boardKeys({ stage }: Room<Dealt>): string[] {
  return stage.seats.map((seat) => keyOf(stage, seat));
}
