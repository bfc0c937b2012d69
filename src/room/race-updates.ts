// What a change to a race tells whom. A board and its events go to its racer alone.

import type { MemberId } from "../games/game.ts";
import { itemAt } from "../games/item-at.ts";
import { GAMES } from "../games/list.ts";
import { type Board, racingOf } from "../games/racing.ts";
import type { Update } from "../protocol/server-messages.ts";
import { boardOf, differsOnlyInBoards, runningRace } from "./race.ts";
import { boardView } from "./race-views.ts";
import type { Change, Race, Room } from "./room.ts";

type OwnPart = Pick<Update, "board" | "events">;

/** A move that changes nothing for anyone else but the standings. `null` if it does more, like starting the closing clock. */
export function boardsAlone(before: Room, { room }: Change): { boards: Board[]; standings: boolean } | null {
  const [was, is] = [runningRace(before), runningRace(room)];
  if (!was || !is || !differsOnlyInBoards(before, room) || hasFinisher(was) !== hasFinisher(is)) return null;
  const { tally } = racingOf(GAMES[room.game]);
  const standings = is.boards.some((board, seat) => {
    const old = itemAt(was.boards, seat);
    return board !== old && (board.finishedIn !== null || tally(board.state).progress !== tally(old.state).progress);
  });
  return { boards: is.boards.filter((board, seat) => board !== was.boards[seat]), standings };
}

/** What each racer is told beyond what everyone is: of these boards, or else of all. */
export function ownParts(
  before: Room,
  { room, events }: Change,
  now: number,
  boards?: Board[],
): Map<MemberId, OwnPart> {
  const [was, is] = [before.stage, room.stage];
  const parts = new Map<MemberId, OwnPart>();
  if (was.kind === "race" && !boards) for (const seat of was.seats) parts.set(seat, { board: null });
  if (is.kind !== "race") return parts;
  for (const board of boards ?? is.boards) {
    // A change has events only if a person moved, and then theirs is the one board that changed.
    const moved = events.length > 0 && was.kind === "race" && boardOf(was, board.seat) !== board;
    parts.set(board.seat, { board: boardView(room, is, board, now), ...(moved && { events }) });
  }
  return parts;
}

function hasFinisher({ boards }: Race): boolean {
  return boards.some(({ finishedIn }) => finishedIn !== null);
}
