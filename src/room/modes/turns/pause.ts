// Stopping and going on: at the host's word, and as players come and go.
import type { MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { GRACE, lastHeardAt } from "../../attendance/presence.ts";
import { isGone, isPresent, playingHolders, seatOf } from "../../members.ts";
import { type Change, type Room, type World, withoutEvents, withStage } from "../../room.ts";
import {
  advance,
  afterMove,
  fittingTimer,
  type Pause,
  pendingAt,
  preparedStep,
  type Table,
  timerEndsAt,
  timeToPass,
  waitsForSomeoneGone,
} from "./turns.ts";

/** Long enough to look back at the board. */
const LEAST_CLOCK_AFTER_A_PAUSE = 5000;

/** Passes the turn of someone who has gone, calls someone who is away, pauses or resumes. */
export function follow(room: Table, world: World): Change {
  const { state, timer, seats, pausedBy } = room.stage;
  if (pausedBy || timer.kind === "over") return withoutEvents(room);
  const pending = pendingAt(room);
  const fitting = fittingTimer(room, pending);
  if (timer.kind === "paused" && fitting === "paused") return withoutEvents(room);
  // With nobody to pass it to, the turn waits as it is. Otherwise stepping out would turn a card back for free.
  if (waitsForSomeoneGone(room, pending) && !seats.every((seat) => isGone(seatOf(room, seat)))) {
    // Walking out of a turn counts as a move, or coming and going could lengthen a game without limit.
    return afterMove(room, preparedStep(room) ?? GAMES[room.game].skip(state), world);
  }
  if (fitting === timer.kind) return withoutEvents(room);
  if (fitting === "paused") {
    const mayBeReloading = [...playingHolders(room)].some((holder) => isPresent(seatOf(room, holder)));
    const pause = pauseAt(room, lastHeardAt(room), mayBeReloading ? world.now + GRACE : 0);
    return withoutEvents(withStage(room, { timer: pause }));
  }
  const isBrief = timer.kind === "paused" && world.now < timer.briefUntil;
  const isNewTurn = timer.kind === "paused" ? !isBrief : timer.kind === "call" && fitting === "clock";
  const next = advance(room, { state, events: [], ...(!isNewTurn && { sameTurn: true }) }, world);
  return isBrief ? withTimeLeft(room, next, world) : next;
}

/** Whoever went during a host's pause is skipped only as it ends. */
export function setPaused(room: Table, host: MemberId, paused: boolean, world: World): Room | Change {
  const { timer, pausedBy } = room.stage;
  if (paused === (pausedBy !== null)) return room;
  if (!paused) return withTimeLeft(room, follow(withStage(room, { pausedBy: null }), world), world);
  const pause = timer.kind === "paused" ? { ...timer, briefUntil: 0 } : pauseAt(room, world.now, 0);
  return withStage(room, { timer: pause, pausedBy: host });
}

function pauseAt(room: Table, since: number, briefUntil: number): Pause {
  const { kind } = room.stage.timer;
  const isTimed = (kind === "clock" || kind === "interval") && timerEndsAt(room) < Infinity;
  return { kind: "paused", since, left: isTimed ? timerEndsAt(room) - since : null, briefUntil };
}

/** A clock or an interval goes on from where it stopped. A bot's moment and a wait for a phone start afresh. */
function withTimeLeft(paused: Table, resumed: Change, { now }: World): Change {
  const { timer, state } = paused.stage;
  if (timer.kind !== "paused" || timer.left === null || resumed.room.stage.kind !== "turns") return resumed;
  const room = resumed.room as Table;
  const [{ kind }, pending] = [room.stage.timer, pendingAt(room)];
  if (room.stage.state !== state || (kind !== "clock" && kind !== "interval")) return resumed;
  // A pause covers every hand, so a shared device has to be passed on again.
  const left =
    pending.kind === "move"
      ? Math.max(Math.min(timer.left, pending.clock ?? 0), LEAST_CLOCK_AFTER_A_PAUSE) + timeToPass(paused, pending.seat)
      : Math.max(timer.left, 1);
  return { ...resumed, room: withStage(room, { timer: { kind, until: now + left } }) };
}
