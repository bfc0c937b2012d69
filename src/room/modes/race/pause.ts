// Stopping and going on: at the host's word, and as racers come and go.
import type { MemberId } from "../../../games/game.ts";
import { isLocked } from "../../../games/racing.ts";
import { canHearAPlayer, GRACE, lastHeardAt } from "../../attendance/presence.ts";
import { allBoards, withBoards } from "../../boards/boards.ts";
import { isPresent, playingHolders, type Seat, seatOf } from "../../members.ts";
import { type Change, type World, withoutEvents, withStage } from "../../room.ts";
import { COUNT_LASTS, type RaceRoom, resumed, timeRaced } from "./clock.ts";
import { ended, timerEndsAt } from "./race.ts";

export function follow(before: RaceRoom, { now }: World): Change {
  const { timer, pausedBy } = before.stage;
  if (pausedBy || timer.kind === "over") return withoutEvents(before);
  if (!canHearAPlayer(before)) return withoutEvents(stopped(before, now));
  const room = afterReturns(before, now);
  // Someone who has dropped keeps the closing clock. Nobody waits for someone who was never there.
  const dealtAt = room.stage.startedAt - COUNT_LASTS;
  const mayFinish = (seat: Seat) => isPresent(seat) || lostAt(seat) >= dealtAt;
  const isDone = room.stage.timer.kind === "running" && !stillRacing(room).some(mayFinish);
  return withoutEvents(isDone ? ended(room, now) : room);
}

/** Once the host has said to go on, the race waits for nobody's return. */
export function setPaused(room: RaceRoom, host: MemberId, paused: boolean, { now }: World): RaceRoom {
  const { timer, pausedBy } = room.stage;
  if (paused === (pausedBy !== null)) return room;
  const since = timer.kind === "paused" ? timer.since : now;
  return withStage(room, {
    pausedBy: paused ? host : null,
    timer: { kind: "paused", since, awaited: [], until: null },
  });
}

/** No racer can be heard, so the race stands as of when one last could: after every move, and short of whatever was due. */
function stopped(room: RaceRoom, now: number): RaceRoom {
  const { stage } = room;
  if (stage.timer.kind === "paused") {
    return stage.timer.until === null ? room : withStage(room, { timer: { ...stage.timer, until: null } });
  }
  const boards = allBoards(room);
  const heardAt = Math.max(lastHeardAt(room), ...boards.map(({ changedAt }) => changedAt));
  const since = Math.min(heardAt, Math.max(timerEndsAt(room) - 1, room.lastActivity));
  const awaited = stillRacing(room)
    .filter((seat) => !seat.skill && (isPresent(seat) || lostAt(seat) > since - GRACE))
    .map(({ id }) => id);
  // A racer's page ends a lock by itself, and a miss that has turned back must not come up again.
  const unlocked = boards.filter(
    (one) => isLocked(one, timeRaced(stage, since)) && !isLocked(one, timeRaced(stage, now)),
  );
  const timer = { kind: "paused", since, awaited, until: null } as const;
  return withBoards(
    withStage(room, { timer }),
    unlocked.map((board) => ({ ...board, lock: null })),
    since,
  );
}

/** After everyone was cut off, the quickest to reconnect gets no start on the rest. */
function afterReturns(room: RaceRoom, now: number): RaceRoom {
  const { timer } = room.stage;
  if (timer.kind !== "paused") return room;
  const isAwaited = (seat: Seat) => timer.awaited.includes(seat.id) && "since" in seat.presence;
  if (!stillRacing(room).some(isAwaited)) return { ...resumed(room, now), lastActivity: now };
  return timer.until === null ? withStage(room, { timer: { ...timer, until: now + GRACE } }) : room;
}

/** The bots and the people who have yet to finish, but for those who sit out. */
function stillRacing(room: RaceRoom): Seat[] {
  const { seats, times } = room.stage;
  const playing = playingHolders(room);
  const unfinished = seats.filter((_, index) => times[index] === null).map((id) => seatOf(room, id));
  return unfinished.filter(({ id, skill }) => skill || playing.has(id));
}

function lostAt({ presence }: Seat): number {
  return "since" in presence ? presence.since : -Infinity;
}
