// A helping hand on boards of their own. Those who share a board get the most help that any of them has.
import type { Help, MemberId, Player } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import { findMember, seatOf } from "../members.ts";
import type { Dealt, Room, World } from "../room.ts";
import { changedBoards, findBoard, withBoards } from "./boards.ts";

/** It reads no board but those that have changed, and those whose help has. */
export function helpOnBoards(before: Room, room: Room<Dealt>, { now, random }: World): Room {
  const game = GAMES[room.game];
  const { stage } = room;
  if (stage.timer.kind === "over") return room;
  const seats = before.members === room.members ? [] : stage.seats;
  const switched = seats.filter((seat) => helpOn(before, stage, seat) !== helpOn(room, stage, seat));
  const boards = new Set([...changedBoards(before, room), ...switched.flatMap((seat) => findBoard(room, seat) ?? [])]);

  const helped = [...boards].flatMap((board) => {
    const player: Player = { id: board.seat, skill: null, help: helpOn(room, stage, board.seat) };
    const state = game.pending(board.state).kind === "move" && game.withHelp?.(board.state, player, random);
    return state && state !== board.state ? { ...board, state } : [];
  });
  return helped.length > 0 ? withBoards(room, helped, now) : room;
}

function helpOn(room: Room, { teams }: Dealt, board: MemberId): Help {
  const seats = (teams?.[board] ?? [board]).filter((id) => findMember(room, id)).map((id) => seatOf(room, id));
  return seats.reduce((most: Help, { help, out, holder }) => (help > most && holder && !out ? help : most), 0);
}
