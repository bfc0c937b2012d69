// A helping hand at one board: lights for the player to move, and pointing by those who wait.
import type { MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import { type Seat, seatOf } from "../../members.ts";
import { type Room, type World, withStage } from "../../room.ts";
import { NOT_PLAYING, PAUSED, type Point } from "../mode.ts";
import { pendingAt, type Table } from "./turns.ts";

/** The lights are off during a pause, and come back as they were. */
export function giveHelp(_before: Room, room: Table, { random }: World): Room {
  const { state, timer, helped = [] } = room.stage;
  const seat = seatToMove(room);
  const player = seat && timer.kind === "paused" ? { ...seat, help: 0 as const } : seat;
  const lit = player && GAMES[room.game].withHelp?.(state, player, random);
  if (!lit || lit === state) return room;
  const isNew = player.help > 0 && !helped.includes(player.id);
  return withStage(room, { state: lit, ...(isNew && { helped: [...helped, player.id] }) });
}

export function objectionToPoint(room: Table, person: MemberId, { turn, piece }: Point): Refusal | null {
  if (room.stage.timer.kind === "over") return NOT_PLAYING;
  if (room.stage.timer.kind === "paused") return PAUSED;
  if (turn !== room.turn) return refuse("stale", "stale");
  const seat = seatToMove(room);
  if (!seat?.help || seat.holder === person) return refuse("no-such-member", "no-such-member");
  const isInSight = GAMES[room.game].canPointAt?.(room.stage.state, piece);
  return isInSight ? null : refuse("bad-message", "bad-field", { field: "piece" });
}

export function seatToMove(room: Table): Seat | null {
  const pending = pendingAt(room);
  return pending.kind === "move" ? seatOf(room, pending.seat) : null;
}
