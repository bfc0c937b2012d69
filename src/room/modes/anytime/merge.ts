// Someone who asks for their line from another device may wait days for the answer, and may play meanwhile.
import type { MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { withSeat } from "../../../games/racing.ts";
import { withBoards, withoutBoard } from "../../boards/boards.ts";
import { type World, withStage } from "../../room.ts";
import { findOwnBoard, goSoFar, type OwnBoard, quicker } from "./own-board.ts";
import { type AnytimeRoom, withBest } from "./stage.ts";

/** A go that the seat has finished stays its first. Otherwise it takes whichever board is further on. */
export function mergeSeats(room: AnytimeRoom, spare: MemberId, seat: MemberId, { now, random }: World): AnytimeRoom {
  const [theirs, own] = [findOwnBoard(room, spare), findOwnBoard(room, seat)];
  if (!theirs) return room;
  const game = GAMES[room.game];
  const reach = (board: OwnBoard) => (board.first ?? goSoFar(game, board)).progress;
  const kept = own && reach(own) >= reach(theirs) ? own : withSeat(game, theirs, seat, random);
  const board: OwnBoard = {
    ...kept,
    goes: theirs.goes + (own?.goes ?? 0),
    best: room.stage.practice ? quicker(own?.best ?? null, theirs.best) : kept.best,
  };

  const { seats, times } = room.stage;
  const isKept = (_: unknown, at: number) => seats[at] !== spare;
  const unseated = withStage(withoutBoard(room, spare), { seats: seats.filter(isKept), times: times.filter(isKept) });
  return withBoards(withBest(unseated, seat, board.best), [board], now);
}
