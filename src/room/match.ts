// Runs any game at a table of people who come and go: turn numbers, skipped turns, pauses, clocks and bots.
import { MAX_MOVES, type MemberId, type Pending, type Step } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { below } from "../games/random.ts";
import { botStep, botsChoice, clockStep } from "../games/steps.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { attendanceOf, holderOf, isGone, isPresent, memberOf, people, seatsHeldBy, withMember } from "./members.ts";
import { GRACE } from "./presence.ts";
import { type Change, type Match, type Person, type Room, type Timer, type World, withoutEvents } from "./room.ts";
import { chooseSeats, countWaits } from "./seating.ts";

/** How long the table waits for a phone to wake. */
const CALL_LASTS = 20_000;
/** How long a clock waits for a device to be passed on, and its curtain lifted. */
const PASSING_TAKES = 20_000;

export function deal(room: Room, options: object, world: World): Change | Refusal {
  const game = GAMES[room.game];
  const seats = chooseSeats(room, game.seating(options));
  if ("reason" in seats) return seats;
  const state = game.deal(options, seats, world.random, room.deck);
  const timer = { kind: "paused", since: world.now } as const;
  const match: Match = { kind: "match", seats, state, startedAt: world.now, pausedFor: 0, moves: 0, timer };
  return advance(countWaits(room, seats), match, { state, events: [] }, world);
}

export function move(room: Room, person: MemberId, turn: number, move: unknown, world: World): Change | Refusal {
  const match = matchAwaiting(room, person, turn);
  if ("reason" in match) return match;
  const step = GAMES[room.game].move(match.state, move, false);
  return "illegal" in step ? refuse("illegal-move", step.illegal) : afterMove(room, match, step, world);
}

/** The device has reached the player, who has one whole clock from now and no longer. */
export function liftCurtain(room: Room, person: MemberId, turn: number, { now }: World): Room | Refusal {
  const match = matchAwaiting(room, person, turn);
  if ("reason" in match) return match;
  const pending = GAMES[room.game].pending(match.state);
  if (pending.kind !== "move" || pending.clock === null || timerEndsAt(room) <= now + pending.clock) return room;
  return { ...room, stage: { ...match, timer: { kind: "clock", until: now + pending.clock } } };
}

function matchAwaiting(room: Room, person: MemberId, turn: number): Match | Refusal {
  const match = runningMatch(room);
  if (!match) return refuse("wrong-phase", "not-playing");
  if (pausedBy(match)) return refuse("wrong-phase", "paused");
  if (turn !== room.turn) return refuse("stale", "stale");
  return activePerson(room, match) === person ? match : refuse("not-your-turn", "not-your-turn");
}

/** Does what the timer was set for, if it has run out. The next one starts from now, however late that is. */
export function runTimer(room: Room, world: World): Change {
  const match = runningMatch(room);
  if (!match || world.now < timerEndsAt(room)) return withoutEvents(room);
  const game = GAMES[room.game];
  if (match.timer.kind === "interval") return advance(room, match, game.proceed(match.state, world.random), world);
  if (match.timer.kind === "call") {
    const missed = calledPlayers(room, match).map((person) => ({ ...person, missedCall: true }));
    return followSeats(missed.reduce(withMember, room), world);
  }
  const active = memberOf(room, activeSeat(room, match) ?? "");
  if (active.kind !== "bot") return afterMove(room, match, clockStep(game, match.state, world.random), world);
  const choice = botsChoice(game, match.state, active, world.random);
  return afterMove(room, match, botStep(game, match.state, choice), world);
}

export function afterMove(room: Room, match: Match, step: Step, world: World): Change {
  return advance(room, counted(match), step, world);
}

/** Brings the game into line with who is here: passes the turn of someone who has gone, pauses, or resumes. */
export function followSeats(room: Room, world: World): Change {
  const match = runningMatch(room);
  if (!match || pausedBy(match)) return withoutEvents(room);
  const game = GAMES[room.game];
  const pending = game.pending(match.state);
  const was = match.timer.kind;
  const fitting = fittingTimer(room, match, pending);
  if (was === "paused" && fitting === "paused") return withoutEvents(room);
  // With nobody to pass it to, the turn waits as it is. Otherwise stepping out would turn a card back for free.
  if (waitsForSomeoneGone(room, pending) && !match.seats.every((seat) => isGone(attendanceOf(room, seat)))) {
    // Walking out of a turn counts as a move, or coming and going could lengthen a game without limit.
    return advance(room, counted(match), game.skip(match.state), world);
  }
  if (fitting === was) return withoutEvents(room);
  const resumes = was === "paused" || (was === "call" && fitting === "clock");
  return advance(room, match, { state: match.state, events: [], ...(resumes ? {} : { sameTurn: true }) }, world);
}

/** Starts the timer afresh. */
export function afterOutage(room: Room, world: World): Change {
  const match = runningMatch(room);
  if (!match || match.timer.kind === "paused") return withoutEvents(room);
  // Nobody knows when it began, so one that may have outlasted a grace period is a pause since the last sign of life.
  const since = world.now - room.lastActivity > GRACE ? room.lastActivity : world.now;
  const paused: Match = { ...match, timer: { kind: "paused", since } };
  return advance(room, paused, { state: match.state, events: [], sameTurn: true }, world);
}

export function activeSeat(room: Room, match: Match): MemberId | null {
  const pending = GAMES[room.game].pending(match.state);
  return pending.kind === "over" || match.timer.kind === "paused" ? null : pending.seat;
}

/** Who acts for the active seat, if a person does. */
export function activePerson(room: Room, match: Match): MemberId | null {
  const seat = activeSeat(room, match);
  return (seat && holderOf(room, seat)?.id) ?? null;
}

export function runningMatch({ stage }: Room): Match | null {
  return stage.kind === "match" && stage.timer.kind !== "over" ? stage : null;
}

/** Who was host and paused the game, if anyone did. */
export function pausedBy({ timer }: Match): MemberId | null {
  return (timer.kind === "paused" && timer.order?.by) || null;
}

/** One call is for every player who is away, but for someone whose connection outlasted the start of it. */
export function calledPlayers(room: Room, { timer }: Match): Person[] {
  if (timer.kind !== "call") return [];
  const wasCutOff = ({ presence }: Person): boolean =>
    "since" in presence && presence.since <= timer.until - CALL_LASTS;
  const isPlaying = ({ id }: Person): boolean =>
    seatsHeldBy(room, id).some((seat) => !isGone(attendanceOf(room, seat)));
  return people(room).filter((person) => !isPresent(person) && wasCutOff(person) && isPlaying(person));
}

export function timerEndsAt({ stage }: Room): number {
  return (stage.kind === "match" && "until" in stage.timer ? stage.timer.until : null) ?? Infinity;
}

/** When the cards of a miss turn back, or Infinity if none is showing. */
export function missEndsAt(room: Room): number {
  const match = runningMatch(room);
  const pending = match?.timer.kind === "interval" ? GAMES[room.game].pending(match.state) : null;
  return pending?.kind === "interval" && pending.status === "showing-miss" ? timerEndsAt(room) : Infinity;
}

/** Takes a step, skips everyone after it who is gone, and starts the timer for whatever comes next. */
function advance(room: Room, match: Match, step: Step, world: World): Change {
  const game = GAMES[room.game];
  const turn = step.sameTurn ? room.turn : room.turn + 1;
  const pending = game.pending(step.state);
  if (pending.kind !== "over" && match.moves >= MAX_MOVES) {
    return withoutEvents({ ...room, turn, stage: { kind: "table" }, hitMoveLimit: true });
  }
  const kind = fittingTimer(room, match, pending);
  if (kind !== "paused" && waitsForSomeoneGone(room, pending)) {
    const skipped = game.skip(step.state);
    return advance(
      { ...room, turn },
      match,
      { state: skipped.state, events: [...step.events, ...skipped.events] },
      world,
    );
  }
  const pausedFor = match.pausedFor + (match.timer.kind === "paused" ? world.now - match.timer.since : 0);
  const stage = { ...match, state: step.state, pausedFor, timer: startTimer(room, match, kind, pending, world) };
  return { room: { ...room, turn, stage }, events: step.events };
}

/** The kind of timer that fits what the game is waiting for, and who is here to do it. */
function fittingTimer(room: Room, match: Match, pending: Pending): Timer["kind"] {
  if (pending.kind === "over") return "over";
  const someoneIsPlaying = match.seats.some((seat) => {
    const attendance = attendanceOf(room, seat);
    return isPresent(attendance) && !attendance.out && holderOf(room, seat);
  });
  if (!someoneIsPlaying) return "paused";
  if (pending.kind === "interval") return "interval";
  if (memberOf(room, pending.seat).kind === "bot") return "bot-pause";
  return isPresent(attendanceOf(room, pending.seat)) ? "clock" : "call";
}

function startTimer(room: Room, before: Match, kind: Timer["kind"], pending: Pending, { now, random }: World): Timer {
  if (pending.kind === "over") return { kind: "over", endedAt: now };
  if (kind === "paused") return { kind, since: now };
  if (pending.kind === "interval") return { kind: "interval", until: now + pending.duration };
  if (kind === "call") return { kind, until: now + CALL_LASTS };
  if (kind === "bot-pause") {
    const { least, most } = GAMES[room.game].botPause;
    return { kind, until: now + least + below(most - least + 1, random) };
  }
  if (pending.clock === null) return { kind: "clock", until: null };
  return {
    kind: "clock",
    until: now + pending.clock + (isBehindCurtain(room, before, pending.seat) ? PASSING_TAKES : 0),
  };
}

/** The turn has come to a hidden hand on a device that holds several. */
function isBehindCurtain(room: Room, before: Match, seat: MemberId): boolean {
  if (!GAMES[room.game].hasPrivateViews(before.state)) return false;
  const movesAgain = before.timer.kind === "clock" && activeSeat(room, before) === seat;
  const holder = holderOf(room, seat);
  return !movesAgain && before.seats.some((other) => other !== seat && holderOf(room, other) === holder);
}

function waitsForSomeoneGone(room: Room, pending: Pending): boolean {
  return pending.kind !== "over" && pending.seat !== null && isGone(attendanceOf(room, pending.seat));
}

function counted(match: Match): Match {
  return { ...match, moves: match.moves + 1 };
}
