// What the game shows: the leaders to everyone, a board and its line to their player, and every line to the owner.
import type { MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { racingOf } from "../../../games/racing.ts";
import type { AnytimeBoard, AnytimeView } from "../../../protocol/anytime.ts";
import type { Report } from "../../../protocol/report.ts";
import { allBoards, changedBoards } from "../../boards/boards.ts";
import { reportOf } from "../../boards/report.ts";
import { boardView } from "../../boards/views.ts";
import { isConnected, people } from "../../members.ts";
import { type Change, differsOnlyInRows, isSame } from "../../room.ts";
import { type GameParts, type GameUpdates, pauseView } from "../mode.ts";
import { findOwnBoard, goSoFar, type OwnBoard, resultOf, timeOn } from "./own-board.ts";
import { type AnytimeRoom, countPlayers, standingsOf } from "./stage.ts";

export function views(room: AnytimeRoom, viewer: MemberId | null, now: number): GameParts {
  const board = findOwnBoard(room, viewer);
  return { game: gameView(room), ...(board && { board: ownView(room, board, now) }) };
}

export function updates(before: AnytimeRoom | null, { room: changed, events }: Change, now: number): GameUpdates {
  const room = changed as AnytimeRoom;
  const byPerson = new Map<MemberId, GameParts>();
  for (const board of before ? (changedBoards(before, room) as OwnBoard[]) : []) {
    // A change has events only if a person moved, and then theirs is the one board that changed.
    byPerson.set(board.seat, { board: ownView(room, board, now), ...(events.length > 0 && { events }) });
  }
  if (before && differsOnlyInRows(before, room)) return { everyone: {}, byPerson };
  const game = gameView(room);
  if (before && isSame(game, gameView(before)) && before.stage === room.stage) return { everyone: {}, byPerson };

  // Those who are not in the middle of a board may have another place.
  for (const { id } of people(room).filter(isConnected)) {
    const board = !byPerson.has(id) && findOwnBoard(room, id);
    if (board && board.pausedAt !== null) byPerson.set(id, { board: ownView(room, board, now) });
  }
  return { everyone: { game }, byPerson };
}

export function report(room: AnytimeRoom, now: number): Report {
  const { goal, closesAt, timer } = room.stage;
  const played = (allBoards(room) as OwnBoard[]).map((board) => ({
    member: board.seat,
    ...(board.first ?? { ...goSoFar(GAMES[room.game], board), time: null }),
    playedAt: board.pausedAt ?? now,
    goes: board.goes,
    best: board.best ?? undefined,
  }));
  return reportOf(room, { goal, endedAt: timer.kind === "over" ? closesAt : null, madeAt: now }, played);
}

function gameView(room: AnytimeRoom): AnytimeView {
  const { deal, startedAt, closesAt, practice, goal, boards, timer } = room.stage;
  const { finished, leaders } = standingsOf(room);
  const isOver = timer.kind === "over";
  return {
    kind: "anytime",
    status: isOver ? "over" : "playing",
    turn: deal,
    active: null,
    deadline: null,
    startedAt,
    closesAt,
    practice,
    goal,
    boards,
    players: countPlayers(room),
    finished,
    leaders,
    result: isOver ? { endedAt: closesAt, places: leaders } : null,
  };
}

function ownView(room: AnytimeRoom, board: OwnBoard, now: number): AnytimeBoard {
  const game = GAMES[room.game];
  const { seat, startedAt, pausedFor, pausedAt, before, goes, first, best } = board;
  const view = boardView(game, board, {
    status: pausedAt === null ? "playing" : room.stage.timer.kind === "over" ? "over" : "paused",
    startedAt,
    elapsed: timeOn(board, now),
    timeOf: (elapsed) => startedAt + pausedFor + elapsed,
    pauses: pauseView({ pausedFor, pausedBy: null }, pausedAt),
    isCovered: pausedAt !== null,
  });
  const { done, slips } = racingOf(game).progress(board.state);
  const line = {
    progress: before.progress + done,
    slips: before.slips + slips,
    board: board.place,
    timeBefore: before.time,
    goes,
    first: first && resultOf(first),
    best,
    place: (best && standingsOf(room).placed.find(({ member }) => member === seat)?.place) ?? null,
  };
  return { ...view, line, ...(view.next && { next: { ...view.next, line } as AnytimeBoard }) };
}
