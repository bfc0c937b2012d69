// A board for each player, for any mode that wants them. Each is a row of its own, so a move reads one and writes one.
// What happens on a board is in games/racing.ts.
import type { MemberId } from "../../games/game.ts";
import type { Board } from "../../games/racing.ts";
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

export function changedBoards(before: Room, room: Room<Dealt>): StoredBoard[] {
  const changed = room.rows.changedSince(before.rows).filter(([key]) => key.startsWith(keyOf(room.stage, "")));
  return changed.map(([, board]) => board as StoredBoard);
}

export function boardKeys({ stage }: Room<Dealt>): string[] {
  return stage.seats.map((seat) => keyOf(stage, seat));
}
