// Runs any game at a table of people who come and go: turn numbers, skipped turns, clocks and bots.
import { type GameTypes, MAX_MOVES, type MemberId, type Pending, type Step } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { below } from "../../../games/random.ts";
import { botStep, botsChoice, clockStep } from "../../../games/steps.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import { hostOf } from "../../attendance/host.ts";
import { canHearAPlayer } from "../../attendance/presence.ts";
import { deckOf } from "../../deck.ts";
import { isGone, isPresent, people, playingHolders, presenterOf, seatOf, withMember } from "../../members.ts";
import { type Change, type Dealt, type Person, type Room, type World, withoutEvents, withStage } from "../../room.ts";
import { candidates, countWaits, EVERYONE_SITS_OUT, firstInLine } from "../../seating.ts";
import { type Awaited, type Lift, NOT_PLAYING, PAUSED } from "../mode.ts";

export interface Turns extends Dealt {
  kind: "turns";
  state: GameTypes["state"];
  moves: number;
  timer: Timer;
  /** The seats that have been shown lights. */
  helped?: MemberId[] | undefined;
  /** What the active player has chosen in this turn, and not yet confirmed. It is in nobody's view. */
  prepared?: { turn: number; move: unknown } | undefined;
}

type Timer =
  | { kind: "clock"; until: number | null }
  /** In a `call`, the table waits for the phone of an active player who is away. */
  | { kind: "call" | "interval" | "bot-pause"; until: number }
  | Pause
  | { kind: "over"; endedAt: number };

/** Unless a host has paused, it lasts for as long as no player can be heard. */
export interface Pause {
  kind: "paused";
  since: number;
  /** What was left of a clock or an interval, in milliseconds. */
  left: number | null;
  /** A pause that ends before this was no more than a reload, and the same turn goes on. */
  briefUntil: number;
}

export type Table = Room<Turns>;

const CALL_LASTS = 20_000;
/** How long a clock waits for a device to be passed on, and its curtain lifted. */
const PASSING_TAKES = 20_000;

export function deal(room: Room, options: object, world: World): Change | Refusal {
  const seats = chooseSeats(room, options);
  if ("reason" in seats) return seats;
  const state = GAMES[room.game].deal(options, seats, world.random, deckOf(room));
  const { now } = world;
  const common = { deal: room.turn + 1, seats, startedAt: now, pausedFor: 0, pausedBy: null };
  const stage: Turns = { kind: "turns", ...common, state, moves: 0, timer: pauseFrom(now) };
  return advance({ ...countWaits(room, seats), stage }, { state, events: [] }, world);
}

function chooseSeats(room: Room, options: object): MemberId[] | Refusal {
  const [seating, wanting] = [GAMES[room.game].seating(options), candidates(room)];
  if (seating.kind === "host-alone" && !presenterOf(room)) {
    const host = wanting.find(({ id }) => id === hostOf(room));
    return host ? [host.id] : refuse("too-few-players", "host-sits-out");
  }
  if (wanting.every(({ skill }) => skill)) return EVERYONE_SITS_OUT;
  // A presenter does not play, so the others take it in turns.
  if (seating.kind === "host-alone") return firstInLine(room, wanting, 1).map(({ id }) => id);
  if (wanting.length < seating.least) return refuse("too-few-players", seating.tooFew);
  return firstInLine(room, wanting, Math.min(seating.most, LIMITS.seats), seating.starter).map(({ id }) => id);
}

export function move(room: Table, person: MemberId, turn: number, move: unknown, world: World): Change | Refusal {
  const objection = objectionToMove(room, person, turn);
  if (objection) return objection;
  const step = GAMES[room.game].move(room.stage.state, move, false);
  return "illegal" in step ? refuse("illegal-move", step.illegal) : afterMove(room, step, world);
}

/** Keeps a move for when the clock runs out, so that it is made however slow or asleep its player's page is by then. */
export function prepareMove(room: Table, person: MemberId, turn: number, move: unknown): Room | Refusal {
  const objection = objectionToMove(room, person, turn);
  if (objection) return objection;
  if (move === null) return withStage(room, { prepared: undefined });
  const step = GAMES[room.game].move(room.stage.state, move, false);
  return "illegal" in step ? refuse("illegal-move", step.illegal) : withStage(room, { prepared: { turn, move } });
}

/** The device has reached the player, who has one whole clock from now and no longer. */
export function liftCurtain(room: Table, person: MemberId, turn: number, { now }: World): Room | Refusal {
  const objection = objectionToMove(room, person, turn);
  if (objection) return objection;
  const pending = pendingAt(room);
  if (pending.kind !== "move" || pending.clock === null || timerEndsAt(room) <= now + pending.clock) return room;
  return withStage(room, { timer: { kind: "clock", until: now + pending.clock } });
}

export function objectionToLift(room: Table, person: MemberId, { turn, piece }: Lift): Refusal | null {
  const objection = room.stage.timer.kind === "over" ? NOT_PLAYING : objectionToMove(room, person, turn);
  const isPiece = piece === null || piece < (GAMES[room.game].pieces?.(room.stage.state) ?? 0);
  return objection ?? (isPiece ? null : refuse("bad-message", "bad-field", { field: "piece" }));
}

function objectionToMove(room: Table, person: MemberId, turn: number): Refusal | null {
  if (room.stage.pausedBy) return PAUSED;
  if (turn !== room.turn) return refuse("stale", "stale");
  const seat = activeSeat(room);
  return seat && seatOf(room, seat).holder === person ? null : refuse("not-your-turn", "not-your-turn");
}

/** The next timer starts from now, however late this is. */
export function runTimer(room: Table, world: World): Change {
  const { state, timer } = room.stage;
  const game = GAMES[room.game];
  if (timer.kind === "interval") return advance(room, game.proceed(state, world.random), world);
  if (timer.kind === "call") {
    const missed = calledPeople(room).map((person) => ({ ...person, missedCall: true }));
    return withoutEvents(missed.reduce(withMember, room));
  }
  const { id, skill } = seatOf(room, activeSeat(room) ?? "");
  const step = skill
    ? botStep(game, state, botsChoice(game, state, { id, skill }, world.random))
    : (preparedStep(room) ?? clockStep(game, state, world.random));
  return afterMove(room, step, world);
}

export function preparedStep({ game, turn, stage: { state, prepared } }: Table): Step | null {
  const step = prepared?.turn === turn && GAMES[game].move(state, prepared.move, false);
  return step && !("illegal" in step) ? step : null;
}

export function timerEndsAt({ stage: { timer } }: Table): number {
  return ("until" in timer ? timer.until : null) ?? Infinity;
}

export function awaits(room: Table): Awaited {
  const { timer } = room.stage;
  const pending = pendingAt(room);
  if (timer.kind === "paused" || pending.kind === "over") return { kind: "host" };
  if (pending.kind === "interval") return { kind: "time", brief: pending.status === "showing-miss" };
  return { kind: "move", seat: pending.seat, hasClock: timerEndsAt(room) < Infinity };
}

/** One call is for every player who is away, but for someone whose connection outlasted the start of it. */
export function calledPeople(room: Table): Person[] {
  const { timer } = room.stage;
  if (timer.kind !== "call") return [];
  const playing = playingHolders(room);
  const wasCutOff = ({ presence }: Person) => "since" in presence && presence.since <= timer.until - CALL_LASTS;
  return people(room).filter((one) => playing.has(one.id) && !one.missedCall && !isPresent(one) && wasCutOff(one));
}

export function afterMove(room: Table, step: Step, world: World): Change {
  return advance(withStage(room, { moves: room.stage.moves + 1 }), step, world);
}

/** Takes a step, skips everyone after it who is gone, and starts the timer for whatever comes next. */
export function advance(room: Table, step: Step, world: World): Change {
  const game = GAMES[room.game];
  const { moves, timer, pausedFor } = room.stage;
  const turn = step.sameTurn ? room.turn : room.turn + 1;
  const pending = game.pending(step.state);
  if (pending.kind !== "over" && moves >= MAX_MOVES) {
    return withoutEvents({ ...room, turn, stage: { kind: "table" }, hitMoveLimit: true });
  }
  const kind = fittingTimer(room, pending);
  if (kind !== "paused" && waitsForSomeoneGone(room, pending)) {
    const skipped = game.skip(step.state);
    return advance({ ...room, turn }, { state: skipped.state, events: [...step.events, ...skipped.events] }, world);
  }
  const advanced = withStage(room, {
    state: step.state,
    pausedFor: pausedFor + (timer.kind === "paused" ? world.now - timer.since : 0),
    timer: step.sameClock && kind === "clock" && timer.kind === kind ? timer : startTimer(room, kind, pending, world),
  });
  return { room: { ...advanced, turn }, events: step.events };
}

/** The kind of timer that fits what the game is waiting for, and who is here to do it. */
export function fittingTimer(room: Table, pending: Pending): Timer["kind"] {
  if (pending.kind === "over") return "over";
  if (!canHearAPlayer(room)) return "paused";
  if (pending.kind === "interval") return "interval";
  const seat = seatOf(room, pending.seat);
  if (seat.skill) return "bot-pause";
  return isPresent(seat) ? "clock" : "call";
}

function startTimer(before: Table, kind: Timer["kind"], pending: Pending, { now, random }: World): Timer {
  if (pending.kind === "over") return { kind: "over", endedAt: now };
  if (kind === "paused") return pauseFrom(now);
  if (pending.kind === "interval") return { kind: "interval", until: now + pending.duration };
  if (kind === "call") return { kind, until: now + CALL_LASTS };
  if (kind === "bot-pause") {
    const { least, most } = GAMES[before.game].botPause;
    return { kind, until: now + (pending.waits ?? 0) + least + below(most - least + 1, random) };
  }
  return {
    kind: "clock",
    until: pending.clock === null ? null : now + pending.clock + timeToPass(before, pending.seat),
  };
}

/** A clock is longer when the turn comes to a hidden hand on a device that holds several. */
export function timeToPass(before: Table, seat: MemberId): number {
  const { state, timer, seats } = before.stage;
  const movesAgain = timer.kind === "clock" && activeSeat(before) === seat;
  if (movesAgain || !GAMES[before.game].hasPrivateViews(state)) return 0;
  const { holder } = seatOf(before, seat);
  return seats.some((other) => other !== seat && seatOf(before, other).holder === holder) ? PASSING_TAKES : 0;
}

export function waitsForSomeoneGone(room: Table, pending: Pending): boolean {
  return pending.kind !== "over" && pending.seat !== null && isGone(seatOf(room, pending.seat));
}

export function pendingAt(room: Table): Pending {
  return GAMES[room.game].pending(room.stage.state);
}

function activeSeat(room: Table): MemberId | null {
  const pending = pendingAt(room);
  return pending.kind === "over" || room.stage.timer.kind === "paused" ? null : pending.seat;
}

function pauseFrom(since: number): Pause {
  return { kind: "paused", since, left: null, briefUntil: 0 };
}
