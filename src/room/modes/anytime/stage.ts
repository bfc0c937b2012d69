// What the room's own row keeps of the game. It is enough for all that everyone sees, so that reads no board.
import type { MemberId } from "../../../games/game.ts";
import type { GoResult, Leader } from "../../../protocol/anytime.ts";
import { isRemoved } from "../../members.ts";
import { type Dealt, type Room, withStage } from "../../room.ts";

/** Its `seats` are those who have begun, in that order. */
export interface Anytime extends Dealt {
  kind: "anytime";
  closesAt: number;
  practice: boolean;
  goal: number;
  boards: number;
  /** Each seat's best time. */
  times: (number | null)[];
  /** The seats whose best time had help. */
  helped?: MemberId[] | undefined;
  timer: { kind: "open" | "over" };
}

export type AnytimeRoom = Room<Anytime>;

const PODIUM = 3;
const MOST_LEADERS = 10;

/** Gives a member a seat if they have none. */
export function withBest(room: AnytimeRoom, member: MemberId, best: GoResult | null): AnytimeRoom {
  const { seats, times } = room.stage;
  const [seat, time] = [seats.indexOf(member), best?.time ?? null];
  if (times[seat] === time) return room;
  const helped = [...(room.stage.helped ?? []).filter((id) => id !== member), ...(best?.helped ? [member] : [])];
  if (seat < 0) return withStage(room, { seats: [...seats, member], times: [...times, time], helped });
  return withStage(room, { times: times.map((was, at) => (at === seat ? time : was)), helped });
}

export function countPlayers(room: AnytimeRoom): number {
  return room.stage.seats.filter((seat) => !isRemoved(room, seat)).length;
}

export interface Standings {
  finished: number;
  /** The leading half, or a podium's three. Nobody else has a place, so nobody comes last. */
  placed: Leader[];
  /** Those of them whom everyone sees. */
  leaders: Leader[];
}

export function standingsOf(room: AnytimeRoom): Standings {
  const { seats, times, goal, helped } = room.stage;
  const lines = seats.flatMap((member, seat) => {
    const time = times[seat];
    return time == null || isRemoved(room, member) ? [] : { member, time };
  });
  lines.sort((one, other) => one.time - other.time);
  const placed = lines.slice(0, Math.max(PODIUM, Math.floor(lines.length / 2))).map((line) => ({
    ...line,
    score: goal,
    ...(helped?.includes(line.member) && { helped: true as const }),
    place: lines.findIndex(({ time }) => time === line.time) + 1,
  }));
  return { finished: lines.length, placed, leaders: placed.slice(0, MOST_LEADERS) };
}
