// Runs a race among people who come and go: the count, the closing clock, pauses and bots. What happens on one board is
// in games/racing.ts.
import { MAX_MOVES, type MemberId } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { type Board, canBeRaced, dealBoards, playBot, playOn } from "../games/racing.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { attendanceOf, isPresent, memberOf, people, playsOn } from "./members.ts";
import { type Change, differsOnlyIn, type Race, type Room, type World, withoutEvents } from "./room.ts";
import { chooseRacers } from "./seating.ts";

const COUNT_LASTS = 3000;
const LEAST_CLOSING_CLOCK = 30_000;
const LONGEST_RACE = 10 * 60_000;

export function deal(room: Room, options: object, { now, random }: World): Room | Refusal {
  const game = GAMES[room.game];
  if (!canBeRaced(game, options)) return refuse("bad-message", "not-raceable");
  const seats = chooseRacers(room);
  if ("reason" in seats) return seats;
  const entrants = seats.map((seat) => {
    const member = memberOf(room, seat);
    return { seat, skill: member.kind === "bot" ? member.level : null };
  });
  const boards = dealBoards(game, options, entrants, room.turn + 1, random, room.deck);
  const startedAt = now + COUNT_LASTS;
  const stage: Race = { kind: "race", seats, boards, startedAt, pausedFor: 0, timer: { kind: "count" } };
  // Each board counts its own turns, and the next game's come after any that they can reach.
  return { ...room, stage, turn: room.turn + 1 + MAX_MOVES };
}

export function move(room: Room, person: MemberId, turn: number, move: unknown, world: World): Change | Refusal {
  const race = runningRace(room);
  if (!race) return refuse("wrong-phase", "not-playing");
  if (race.timer.kind === "count") return refuse("wrong-phase", "race-not-started");
  if (race.timer.kind === "paused") return refuse("wrong-phase", race.timer.by ? "paused" : "race-held");
  const board = boardOf(race, person);
  if (!board || !playsOn(room, person)) return refuse("not-your-turn", "not-racing");
  if (turn !== board.turn) return refuse("stale", "stale");
  if (board.finishedIn !== null) return refuse("not-your-turn", "board-finished");
  if (board.moves >= MAX_MOVES) return refuse("illegal-move", "board-move-limit");
  const played = playOn(GAMES[room.game], board, move, timeRaced(race, world.now), world.random);
  if ("illegal" in played) return refuse("illegal-move", played.illegal);
  return { room: { ...room, stage: withBoard(race, played.board) }, events: played.events };
}

/** Brings the race into line with the time, and with who is here. */
export function follow(room: Room, world: World): Change {
  const race = runningRace(room);
  if (!race) return withoutEvents(room);
  if (!isAttended(room, race)) return afterDrop(room, world);
  const { now } = world;
  const resumes = race.timer.kind === "paused" && !race.timer.by && !awaitsAReturn(room, race);
  let stage = runDue(room, resumes ? resumed(race, now) : race, world);
  if (stage.timer.kind === "running" && !hasSomeoneToFinish(room, stage)) stage = ended(stage, now);
  return withoutEvents(stage === race ? room : { ...room, stage, lastActivity: now });
}

/** With no racer connected it stops at once, and short of whatever was due: they may all have lost the same wifi. */
export function afterDrop(room: Room, { now }: World): Change {
  const race = runningRace(room);
  if (!race || race.timer.kind === "paused" || isAttended(room, race)) return withoutEvents(room);
  const since = Math.max(room.lastActivity, Math.min(now, timerEndsAt(room)));
  return withoutEvents({ ...room, stage: { ...race, timer: { kind: "paused", since, lostAt: now, by: null } } });
}

/** Nobody knows when an outage began, so the race is taken back to its last sign of life. */
export function afterOutage(room: Room, { now }: World): Change {
  const race = runningRace(room);
  if (!race) return withoutEvents(room);
  const pause = race.timer.kind === "paused" ? race.timer : { since: room.lastActivity, by: null };
  return withoutEvents({ ...room, stage: { ...race, timer: { ...pause, kind: "paused", lostAt: now } } });
}

export function setPaused(room: Room, host: MemberId, paused: boolean, { now }: World): Room | Refusal {
  const race = runningRace(room);
  if (!race) return refuse("wrong-phase", "not-playing");
  const { timer } = race;
  const pause = timer.kind === "paused" ? timer : { since: now, by: null };
  if (paused === (pause.by !== null)) return room;
  // Once the host has said to go on, it waits for nobody's return.
  return {
    ...room,
    stage: { ...race, timer: { kind: "paused", since: pause.since, lostAt: 0, by: paused ? host : null } },
  };
}

export function endRace(room: Room, { now }: World): Room | Refusal {
  const race = runningRace(room);
  return race ? { ...room, stage: ended(race, now) } : refuse("wrong-phase", "no-race");
}

/** A lock is only ever compared with the time, so its end wakes nothing. */
export function timerEndsAt(room: Room): number {
  const race = runningRace(room);
  if (!race || race.timer.kind === "paused") return Infinity;
  return clockTime(
    race,
    race.timer.kind === "count" ? 0 : Math.min(limitOf(race), nextBot(race)?.botMovesAt ?? Infinity),
  );
}

export function runningRace({ stage }: Room): Race | null {
  return stage.kind === "race" && stage.timer.kind !== "over" ? stage : null;
}

/** So it is with nearly every move of a race, which is why such a change is saved and sent in a way of its own. */
export function differsOnlyInBoards(before: Room, room: Room): boolean {
  if (before.stage.kind !== "race" || room.stage.kind !== "race" || before.stage === room.stage) return false;
  return differsOnlyIn(before, room, "stage", "lastActivity") && differsOnlyIn(before.stage, room.stage, "boards");
}

export function boardOf({ boards }: Race, member: MemberId | null): Board | undefined {
  return boards.find(({ seat }) => seat === member);
}

/** The milliseconds of racing so far. They are below 0 during the count. */
export function timeRaced({ timer, startedAt, pausedFor }: Race, now: number): number {
  const until = timer.kind === "paused" ? timer.since : timer.kind === "over" ? timer.endedAt : now;
  return until - startedAt - pausedFor;
}

/** When this much will have been raced, if there is no further pause. */
export function clockTime({ startedAt, pausedFor }: Race, time: number): number {
  return startedAt + pausedFor + time;
}

/** The first finisher starts a closing clock as long as their own time. */
export function limitOf({ boards }: Race): number {
  const first = boards.reduce((least, { finishedIn }) => Math.min(least, finishedIn ?? Infinity), Infinity);
  return Math.min(LONGEST_RACE, first + Math.max(first, LEAST_CLOSING_CLOCK));
}

/** Each thing is done as of when it was due, so a late alarm changes nobody's time. */
function runDue(room: Room, before: Race, { now, random }: World): Race {
  const time = timeRaced(before, now);
  let race: Race = before.timer.kind === "count" && time >= 0 ? { ...before, timer: { kind: "running" } } : before;
  while (race.timer.kind === "running") {
    const [board, limit] = [nextBot(race), limitOf(race)];
    const movesAt = board?.botMovesAt ?? Infinity;
    if (time < Math.min(movesAt, limit)) break;
    const bot = board && memberOf(room, board.seat);
    if (!board || bot?.kind !== "bot" || movesAt >= limit) return ended(race, clockTime(race, limit));
    race = withBoard(race, playBot(GAMES[room.game], board, bot.level, movesAt, random));
  }
  return race;
}

function nextBot({ boards }: Race): Board | undefined {
  const bots = boards.filter(({ botMovesAt }) => botMovesAt !== null);
  return bots.sort((one, other) => Number(one.botMovesAt) - Number(other.botMovesAt))[0];
}

function isAttended(room: Room, race: Race): boolean {
  return people(room).some(({ id, presence }) => presence.kind === "connected" && isRacing(room, race, id));
}

function isRacing(room: Room, race: Race, person: MemberId): boolean {
  return race.seats.includes(person) && playsOn(room, person);
}

/** After everyone was cut off, the quickest to reconnect gets no start on the rest. */
function awaitsAReturn(room: Room, race: Race): boolean {
  const lostAt = race.timer.kind === "paused" ? race.timer.lostAt : 0;
  return people(room).some(
    ({ id, presence }) =>
      presence.kind === "dropped" &&
      presence.since <= lostAt &&
      isRacing(room, race, id) &&
      boardOf(race, id)?.finishedIn === null,
  );
}

function hasSomeoneToFinish(room: Room, { boards }: Race): boolean {
  return boards.some(
    ({ seat, finishedIn, botMovesAt }) =>
      finishedIn === null && (botMovesAt !== null || (isPresent(attendanceOf(room, seat)) && playsOn(room, seat))),
  );
}

function resumed(race: Race, now: number): Race {
  const time = timeRaced(race, now);
  return { ...race, pausedFor: now - race.startedAt - time, timer: { kind: time < 0 ? "count" : "running" } };
}

function ended(race: Race, at: number): Race {
  const stopped = resumed(race, at);
  // One that is ended during its count took no time.
  return { ...stopped, timer: { kind: "over", endedAt: Math.max(at, clockTime(stopped, 0)) } };
}

function withBoard(race: Race, changed: Board): Race {
  return { ...race, boards: race.boards.map((board) => (board.seat === changed.seat ? changed : board)) };
}
