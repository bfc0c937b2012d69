// A game is played in turns or as a race. The rest of the room deals with either through this.
import type { MemberId } from "../games/game.ts";
import type { Refusal } from "../protocol/refusals.ts";
import * as match from "./match.ts";
import { setPaused } from "./pause.ts";
import * as race from "./race.ts";
import { type Change, type Room, type World, withoutEvents } from "./room.ts";

interface Play {
  move(room: Room, person: MemberId, turn: number, move: unknown, world: World): Change | Refusal;
  setPaused(room: Room, host: MemberId, paused: boolean, world: World): Room | Change | Refusal;
  /** Brings the game into line with who is here. */
  followSeats(room: Room, world: World): Change;
  /** Someone's last connection has closed, though they still count as present. */
  afterDrop(room: Room, world: World): Change;
  /** The server lost every connection, at some time since the room's last activity. */
  afterOutage(room: Room, world: World): Change;
  timerEndsAt(room: Room): number;
  /** Does what the timer was set for, if it has run out. */
  runTimer(room: Room, world: World): Change;
}

const IN_TURNS: Play = { ...match, setPaused, afterDrop: withoutEvents };
const AS_A_RACE: Play = { ...race, followSeats: race.follow, runTimer: race.follow };

/** With no game on the table, either would do nothing, and refuse a move. */
export function playIn({ stage }: Room): Play {
  return stage.kind === "race" ? AS_A_RACE : IN_TURNS;
}

export function deal(room: Room, options: object, mode: "race" | undefined, world: World): Room | Change | Refusal {
  const { lastMode, ...rest } = room;
  const lastOptions = { ...room.lastOptions, [room.game]: options };
  const cleared = { ...rest, lastOptions, notice: null, hitMoveLimit: false };
  return mode ? race.deal({ ...cleared, lastMode: mode }, options, world) : match.deal(cleared, options, world);
}
