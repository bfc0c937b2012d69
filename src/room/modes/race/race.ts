// Runs a race: the deal, the count, moves, bots and the closing clock.
import { MAX_MOVES, type MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { type Board, canBeRaced, dealBoards, playBot } from "../../../games/racing.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import { findBoard, moveOn, withBoards } from "../../boards/boards.ts";
import { reportedDeck } from "../../boards/report.ts";
import { deckOf } from "../../deck.ts";
import { playingHolders, seatOf } from "../../members.ts";
import { type Change, type Room, type World, withoutEvents, withStage } from "../../room.ts";
import { candidates, EVERYONE_SITS_OUT, firstInLine } from "../../seating.ts";
import { PAUSED } from "../mode.ts";
import { COUNT_LASTS, clockTime, limitOf, type Race, type RaceRoom, resumed, timeRaced } from "./clock.ts";

export function deal(room: Room, options: object, { now, random }: World): Room | Refusal {
  const game = GAMES[room.game];
  if (!canBeRaced(game, options)) return refuse("bad-message", "not-raceable");
  const teams = teamsOf(room);
  const wanting = room.members.filter(({ id }) => teams.has(id)).map(({ id }) => seatOf(room, id));
  const bots = wanting.filter(({ skill }) => skill).length;
  if (wanting.length === bots) return EVERYONE_SITS_OUT;
  const chosen = firstInLine(
    room,
    wanting.filter(({ skill }) => !skill),
    LIMITS.people,
  );
  const entrants = wanting.filter((seat) => seat.skill || chosen.includes(seat));
  const seats = entrants.map(({ id }) => id);
  const shared = [...teams].filter(([seat, team]) => seats.includes(seat) && String(team) !== seat);

  const stage: Race = {
    kind: "race",
    deal: room.turn + 1,
    seats,
    ...(shared.length > 0 && { teams: Object.fromEntries(shared) }),
    ...reportedDeck(room),
    startedAt: now + COUNT_LASTS,
    pausedFor: 0,
    pausedBy: null,
    times: seats.map(() => null),
    timer: { kind: "count" },
  };
  const boards = dealBoards(game, options, entrants, stage.deal, random, deckOf(room));
  // Each board counts its own turns, and the next game's come after any that they can reach.
  return withBoards({ ...room, stage, turn: stage.deal + MAX_MOVES }, boards, now);
}

/** A device has one board, under its holder's id, and everyone who plays on it shares that board. */
function teamsOf(room: Room): Map<MemberId, MemberId[]> {
  const teams = new Map<MemberId, MemberId[]>();
  for (const { id, holder } of candidates(room)) teams.set(holder ?? id, [...(teams.get(holder ?? id) ?? []), id]);
  return teams;
}

export function move(room: RaceRoom, person: MemberId, turn: number, move: unknown, world: World): Change | Refusal {
  const { timer, pausedBy } = room.stage;
  if (timer.kind === "count") return refuse("wrong-phase", "race-not-started");
  if (timer.kind === "paused") return pausedBy ? PAUSED : refuse("wrong-phase", "race-held");
  const board = findBoard(room, person);
  if (!board || !playingHolders(room).has(person)) return refuse("not-your-turn", "not-racing");
  const played = moveOn(GAMES[room.game], board, turn, move, timeRaced(room.stage, world.now), world.random);
  if ("reason" in played) return played;
  return { room: withBoard(room, played.board, world.now), events: played.events };
}

/** A lock is only ever compared with the time, so its end wakes nothing. */
export function timerEndsAt(room: RaceRoom): number {
  const { stage } = room;
  if (stage.timer.kind === "paused") return stage.timer.until ?? Infinity;
  if (stage.timer.kind === "over") return Infinity;
  const time = stage.timer.kind === "count" ? 0 : Math.min(limitOf(room), nextBot(room)?.botMovesAt ?? Infinity);
  return clockTime(stage, time);
}

/** Each thing is done as of when it was due, so an alarm that is a little late changes nobody's time. */
export function runTimer(before: RaceRoom, { now, random }: World): Change {
  let room = before.stage.timer.kind === "running" ? before : resumed(before, now);
  while (room.stage.timer.kind === "running" && now >= timerEndsAt(room)) {
    const [board, limit] = [nextBot(room), limitOf(room)];
    const [movesAt, skill] = [board?.botMovesAt ?? Infinity, board && seatOf(room, board.seat).skill];
    room =
      board && skill && movesAt < limit
        ? withBoard(room, playBot(GAMES[room.game], board, skill, movesAt, random), now)
        : ended(room, clockTime(room.stage, Math.max(limit, ...room.stage.times.map(Number))));
  }
  return withoutEvents(room);
}

export function ended(room: RaceRoom, at: number): RaceRoom {
  const stopped = resumed(room, at);
  // A race that is ended during its count took no time.
  return withStage(stopped, { timer: { kind: "over", endedAt: Math.max(at, clockTime(stopped.stage, 0)) } });
}

function nextBot(room: RaceRoom): Board | undefined {
  const boards = room.members.filter(({ kind }) => kind === "bot").flatMap(({ id }) => findBoard(room, id) ?? []);
  const moving = boards.filter(({ botMovesAt }) => botMovesAt !== null);
  return moving.sort((one, other) => Number(one.botMovesAt) - Number(other.botMovesAt))[0];
}

function withBoard(room: RaceRoom, board: Board, now: number): RaceRoom {
  const { seats, times } = room.stage;
  const moved = withBoards(room, [board], now);
  if (board.finishedIn === null) return moved;
  return withStage(moved, {
    times: times.map((time, index) => (seats[index] === board.seat ? board.finishedIn : time)),
  });
}
