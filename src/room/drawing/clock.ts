// When a round of drawing ends. Its clock stands while the host has stopped it, and while no artist can be heard.
import type { MemberId } from "../../games/game.ts";
import type { Random } from "../../games/random.ts";
import { LAST_CALL } from "../../protocol/drawing.ts";
import type { Refusal } from "../../protocol/refusals.ts";
import { canHearAPlayer, lastHeardAt } from "../attendance/presence.ts";
import { isPresent, playingHolders, seatOf } from "../members.ts";
import { type Mode, NO_GAME, NO_RACE, NOT_PLAYING } from "../modes/mode.ts";
import { type DrawingRound, type Room, type World, withoutEvents, withStage } from "../room.ts";
import { type DrawingRoom, finishDrawing, isDrawing, NOT_DRAWING } from "./round.ts";

/** To the rest of the room, a round is an empty table that has a clock. */
export const whileDrawing: Omit<Mode<DrawingRound>, "deal"> = {
  ...NO_GAME,
  carryOut(room, sender, command, { now }) {
    if (command.type === "pause") return setPaused(room, command.paused ? sender : null, now);
    return command.type === "end-race" ? NO_RACE : NOT_PLAYING;
  },
  follow: (room, world) => withoutEvents(follow(room, world)),
  awaits: ({ stage }) => ({ kind: "until" in stage.clock ? "time" : "host" }),
  timerEndsAt: ({ stage }) => ("until" in stage.clock ? stage.clock.until : Infinity),
  runTimer: (room, { random }) => withoutEvents(finishDrawing(room, random)),
};

/** The host's word to stop. Those who are still drawing have a moment to hand in what they have. */
export function stopDrawing(room: Room, { now, random }: World): Room | Refusal {
  if (!isDrawing(room)) return NOT_DRAWING;
  if (!canHearAPlayer(room)) return finishDrawing(room, random);
  return withStage(room, { pausedBy: null, clock: { until: now + Math.min(LAST_CALL, timeLeft(room, now)) } });
}

function setPaused(room: DrawingRoom, pausedBy: MemberId | null, now: number): Room {
  if ((pausedBy === null) === (room.stage.pausedBy === null)) return room;
  return withStage(room, { pausedBy, clock: { left: timeLeft(room, now) } });
}

function follow(room: DrawingRoom, { now, random }: World): Room {
  const { clock, pausedBy } = room.stage;
  const isHeard = canHearAPlayer(room);
  const finished = finishedIfDone(room, isHeard && !pausedBy, random);
  if (finished) return finished;
  if (pausedBy || isHeard === "until" in clock) return room;
  if (isHeard) return { ...withStage(room, { clock: { until: now + timeLeft(room, now) } }), lastActivity: now };
  return withStage(room, { clock: { left: timeLeft(room, lastHeardAt(room)) } });
}

/** Nobody waits for someone who is away, unless the clock stands. */
function finishedIfDone(room: DrawingRoom, isRunning: boolean, random: Random): Room | null {
  const unfinished = room.stage.prompts.filter(({ done }) => !done).map(({ artist }) => seatOf(room, artist));
  const mayReturn = unfinished.filter(({ out, presence }) => !out && !["left", "removed"].includes(presence.kind));
  const awaited = isRunning ? mayReturn.filter(isPresent) : mayReturn;
  return awaited.length === 0 || playingHolders(room).size === 0 ? finishDrawing(room, random) : null;
}

function timeLeft({ stage: { clock } }: DrawingRoom, at: number): number {
  return "until" in clock ? Math.max(1, clock.until - at) : clock.left;
}
