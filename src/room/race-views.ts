// What a race shows: the standings to everyone, and each board to its racer alone.
import type { MemberId, TableView } from "../games/game.ts";
import { itemAt } from "../games/item-at.ts";
import { GAMES } from "../games/list.ts";
import { type Board, isLocked, racingOf } from "../games/racing.ts";
import type { BoardView, RacePlace, RaceView } from "../protocol/race.ts";
import type { Absences, FinishedGame } from "../protocol/server-messages.ts";
import { boardOf, clockTime, limitOf, timeRaced } from "./race.ts";
import type { Race, Room } from "./room.ts";

const STATUS = { count: "starting", running: "playing", paused: "paused", over: "over" } as const;

export function raceView(room: Room, race: Race): RaceView {
  const { tally, forgotten } = racingOf(GAMES[room.game]);
  const { timer, boards, startedAt } = race;
  const tallies = boards.map(({ state }) => tally(state));
  const times = boards.map(({ finishedIn }) => finishedIn);
  const limit = limitOf(race);
  const isClosing = timer.kind === "running" && times.some((time) => time !== null);
  const hardest = timer.kind === "over" ? forgotten(boards.map(({ state }) => state)) : [];
  return {
    kind: "race",
    status: STATUS[timer.kind],
    turn: room.turn,
    active: null,
    startedAt,
    deadline: timer.kind === "count" ? clockTime(race, 0) : isClosing ? clockTime(race, limit) : null,
    goal: itemAt(tallies, 0).goal,
    progress: tallies.map(({ progress }) => progress),
    times,
    limit,
    result: timer.kind === "over" ? { endedAt: timer.endedAt, places: placesIn(room, race) } : null,
    ...(hardest.length > 0 && { forgotten: hardest }),
    ...pauses(race),
  };
}

/** Finishers by time, and the rest by progress and then by fewer slips. Equals share a place. */
function placesIn(room: Room, { boards }: Race): RacePlace[] {
  const { tally } = racingOf(GAMES[room.game]);
  const lines = boards.map(({ seat, state, finishedIn }) => {
    const { progress, slips } = tally(state);
    return { member: seat, score: progress, slips, time: finishedIn };
  });
  type Line = (typeof lines)[number];
  const byPlace = (one: Line, other: Line): number =>
    one.time === null && other.time === null
      ? other.score - one.score || one.slips - other.slips
      : (one.time ?? Infinity) - (other.time ?? Infinity);
  lines.sort(byPlace);
  return lines.map((line) => ({ ...line, place: lines.findIndex((other) => byPlace(other, line) === 0) + 1 }));
}

export function boardViewFor(room: Room, race: Race, viewer: MemberId | null, now: number): BoardView | undefined {
  const board = boardOf(race, viewer);
  return board && boardView(room, race, board, now);
}

export function boardView(room: Room, race: Race, board: Board, now: number): BoardView {
  const game = GAMES[room.game];
  const { timer, startedAt } = race;
  const { seat, state, turn, lock, finishedIn } = board;
  const own = game.view(state, seat);
  const table: TableView = { status: STATUS[timer.kind], turn, active: null, deadline: null, startedAt, result: null };
  const view = { ...own, ...table, ...pauses(race) };

  const pending = game.pending(state);
  if (pending.kind === "over") {
    return { ...view, status: "over", result: { endedAt: clockTime(race, finishedIn ?? 0), ...pending.outcome } };
  }
  if (timer.kind === "count") return { ...view, deadline: clockTime(race, 0) };
  if (timer.kind === "paused" && timer.by) return { ...racingOf(game).covered(own), ...table, ...pauses(race) };
  if (timer.kind !== "running") return view;
  const next = { ...view, active: seat };
  if (!lock || !isLocked(board, timeRaced(race, now))) return next;
  return { ...next, ...lock.shown, status: "showing-miss", deadline: clockTime(race, lock.until), next };
}

/** A racer's own board, as a game of one player. It is for a race that is over, since the boards share their secrets. */
export function boardRecord(room: Room, race: Race, member: MemberId | null): Omit<FinishedGame, "players"> | null {
  const board = boardOf(race, member);
  if (!board) return null;
  return {
    game: room.game,
    startedAt: race.startedAt,
    endedAt: race.startedAt + (board.finishedIn ?? timeRaced(race, 0)),
    record: GAMES[room.game].record(board.state),
  };
}

function pauses({ timer, pausedFor }: Race): Absences {
  return {
    ...(timer.kind === "paused" && { pausedAt: timer.since, ...(timer.by && { pausedBy: timer.by }) }),
    ...(pausedFor > 0 && { pausedFor }),
  };
}
