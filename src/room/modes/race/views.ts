// What a race shows: the standings to everyone, and each board and its events to its racer alone.
import type { MemberId } from "../../../games/game.ts";
import { itemAt } from "../../../games/item-at.ts";
import { GAMES } from "../../../games/list.ts";
import { type Board, racingOf } from "../../../games/racing.ts";
import type { RacePlace, RaceView } from "../../../protocol/race.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import type { Report } from "../../../protocol/report.ts";
import type { FinishedGame } from "../../../protocol/server-messages.ts";
import { callableAt } from "../../attendance/calls.ts";
import { allBoards, changedBoards, findBoard } from "../../boards/boards.ts";
import { reportOf, tallyOf } from "../../boards/report.ts";
import { type BoardClock, boardView } from "../../boards/views.ts";
import { withoutTheRemoved } from "../../evening.ts";
import { recordedPlayers } from "../../member-view.ts";
import { isRemoved, seatOf } from "../../members.ts";
import { type Change, differsOnlyInRows, isSame } from "../../room.ts";
import { type GameParts, type GameUpdates, NOT_OVER, pauseView } from "../mode.ts";
import { clockTime, finishingTimes, limitOf, type Race, type RaceRoom, timeRaced } from "./clock.ts";

const STATUS = { count: "starting", running: "playing", paused: "paused", over: "over" } as const;

export function views(room: RaceRoom, viewer: MemberId | null, now: number): GameParts {
  const board = findBoard(room, viewer);
  return {
    game: raceView(room),
    ...(board && { board: boardView(GAMES[room.game], board, clockOf(room.stage, now)) }),
  };
}

export function updates(before: RaceRoom | null, { room: changed, events }: Change, now: number): GameUpdates {
  const room = changed as RaceRoom;
  const moved = before ? changedBoards(before, room) : [];
  const clock = clockOf(room.stage, now);
  const byPerson = new Map<MemberId, GameParts>();
  const isSameClock = before?.stage.timer === room.stage.timer && before.stage.pausedBy === room.stage.pausedBy;
  for (const board of isSameClock ? moved : allBoards(room)) {
    // A change has events only if a person moved, and then theirs is the one board that changed.
    const own = events.length > 0 && moved.includes(board) && { events };
    byPerson.set(board.seat, { board: boardView(GAMES[room.game], board, clock), ...own });
  }
  if (before && differsOnlyInRows(before, room)) {
    const { progress } = racingOf(GAMES[room.game]);
    const hasGained = (board: Board) =>
      progress(board.state).done !== progress(findBoard(before, board.seat)?.state).done;
    return { everyone: {}, byPerson, paced: moved.some(hasGained) };
  }
  const game = raceView(room);
  return { everyone: before && isSame(game, raceView(before)) ? {} : { game }, byPerson };
}

/** A racer's own board, as a game of one player. The boards share their secrets, so it waits until the race is over. */
export function record(room: RaceRoom, viewer: MemberId | null): FinishedGame | Refusal {
  const { stage } = room;
  if (stage.timer.kind !== "over") return NOT_OVER;
  const board = findBoard(room, viewer);
  if (!board) return refuse("wrong-phase", "no-board");
  // The record has the board's seat for its one player, under the name of the first who played on it.
  const players = recordedPlayers(room, stage.teams?.[board.seat] ?? [board.seat]);
  return {
    game: room.game,
    players: [{ ...itemAt(players, 0), id: board.seat }],
    startedAt: stage.startedAt,
    endedAt: stage.startedAt + (board.finishedIn ?? timeRaced(stage, 0)),
    record: GAMES[room.game].record(board.state),
  };
}

export function report(room: RaceRoom, now: number): Report {
  const [game, boards, { timer }] = [GAMES[room.game], allBoards(room), room.stage];
  const { goal } = racingOf(game).progress(itemAt(boards, 0).state);
  const played = boards.map((board) => ({ member: board.seat, ...tallyOf(game, board), time: board.finishedIn }));
  return reportOf(room, { goal, endedAt: timer.kind === "over" ? timer.endedAt : null, madeAt: now }, played);
}

function raceView(room: RaceRoom): RaceView {
  const { stage } = room;
  const { timer, startedAt, teams } = stage;
  const { progress, summary } = racingOf(GAMES[room.game]);
  const [boards, times, limit] = [allBoards(room), finishingTimes(room), limitOf(room)];
  const isClosing = timer.kind === "running" && times.some((time) => time !== null);
  return {
    kind: "race",
    status: STATUS[timer.kind],
    turn: room.turn,
    active: null,
    startedAt,
    deadline: timer.kind === "count" ? clockTime(stage, 0) : isClosing ? clockTime(stage, limit) : null,
    goal: progress(itemAt(boards, 0).state).goal,
    progress: boards.map(({ seat, state }) => (isRemoved(room, seat) ? 0 : progress(state).done)),
    times,
    limit,
    ...(teams && { teams }),
    result: timer.kind === "over" ? { endedAt: timer.endedAt, places: placesOf(room, boards) } : null,
    ...(timer.kind === "over" &&
      summary(boards.filter(({ seat }) => !seatOf(room, seat).skill).map(({ state }) => state))),
    ...pausesOf(stage),
    ...(room.wait && timer.kind !== "over" && { callableAt: callableAt(room.wait) }),
  };
}

/** Finishers by time, and the rest by progress and then by fewer slips. Only those who made a move are placed. */
function placesOf(room: RaceRoom, boards: Board[]): RacePlace[] {
  const { progress } = racingOf(GAMES[room.game]);
  const lines = boards
    .filter(({ moves }) => moves > 0)
    .flatMap(({ seat, state, finishedIn }) => {
      const { done, slips } = progress(state);
      const { helped } = GAMES[room.game].view(state);
      const line = { score: done, slips, time: finishedIn, ...(helped && { helped }) };
      return (room.stage.teams?.[seat] ?? [seat]).map((member) => ({ member, ...line }));
    });
  type Line = (typeof lines)[number];
  const byPlace = (one: Line, other: Line): number =>
    one.time === null && other.time === null
      ? other.score - one.score || one.slips - other.slips
      : (one.time ?? Infinity) - (other.time ?? Infinity);
  lines.sort(byPlace);
  const placed = lines.map((line) => ({ ...line, place: lines.findIndex((other) => byPlace(other, line) === 0) + 1 }));
  return withoutTheRemoved(room, placed);
}

function clockOf(race: Race, now: number): BoardClock {
  return {
    status: STATUS[race.timer.kind],
    startedAt: race.startedAt,
    elapsed: timeRaced(race, now),
    timeOf: (elapsed) => clockTime(race, elapsed),
    pauses: pausesOf(race),
    isCovered: race.timer.kind === "paused",
  };
}

function pausesOf(race: Race) {
  return pauseView(race, race.timer.kind === "paused" ? race.timer.since : null);
}
