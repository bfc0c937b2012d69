// The order of the racers, and the highlights as it changes.
import type { RaceView } from "../../../../src/protocol/race.ts";
import { findPlayer, isRemoved, type Player } from "../../../ui/players.tsx";

export interface Racer {
  /** For a shared board, this has the seat's id, and the names of all who play on it. */
  player: Player;
  isTeam: boolean;
  /** Where the racer stands on the starting line, from 0. */
  seat: number;
  progress: number;
  /** The finishing time, or `null` until the racer has finished. */
  time: number | null;
  /** Racers who are level share a place. */
  place: number;
}

/**
 * The racers, best first, without any who were removed. Of two who are level, the one who was ahead `before` stays ahead.
 */
export function standingsOf(view: RaceView, seats: Player[], members: Player[], before: Racer[] = []): Racer[] {
  const earlier = new Map(before.map(({ player }, index) => [player.id, index]));
  const final = new Map(view.result?.places.map(({ member, place }) => [member, place]));
  const boards = seats.flatMap((holder, index) => {
    const team = view.teams?.[holder.id]?.flatMap((id) => findPlayer(members, id) ?? []) ?? [holder];
    const [first, ...others] = team.filter((player) => !isRemoved(player));
    if (!first) return [];
    const player = { ...first, id: holder.id, name: [first, ...others].map(({ name }) => name).join(" + ") };
    const [progress = 0, time = null] = [view.progress[index], view.times[index]];
    // Lower is better, and any time is better than none.
    return {
      player,
      isTeam: others.length > 0,
      progress,
      time,
      merit: final.get(first.id) ?? time ?? Number.MAX_SAFE_INTEGER - progress,
    };
  });
  const racers = boards.map((board, seat) => ({ ...board, seat, was: earlier.get(board.player.id) ?? seat }));
  racers.sort((one, other) => one.merit - other.merit || one.was - other.was);
  return racers.map(({ merit, was, ...racer }) => ({
    ...racer,
    place: racers.findIndex((other) => other.merit === merit) + 1,
  }));
}

/** The nearest racer with a better place. */
export function justAhead(standings: Racer[], { place }: Racer): Racer | undefined {
  return standings[place - 2];
}

export type Highlight =
  /** The racer has passed the leader. */
  | { kind: "leads"; racer: Racer }
  /** The racer is the first to be one step from the goal. */
  | { kind: "nearly"; racer: Racer }
  | { kind: "first"; racer: Racer }
  /** The racer has finished since the last highlight, and so have the `others`. */
  | { kind: "home"; racer: Racer; others: Racer[] };

/** The most important change between two standings. */
export function highlightBetween(before: Racer[], after: Racer[], goal: number): Highlight | null {
  const [racer, ...others] = after.slice(countFinished(before), countFinished(after));
  if (racer) return racer === after[0] ? { kind: "first", racer } : { kind: "home", racer, others };

  const [[led], [leader]] = [before, after];
  if (!led || !leader || leader.time !== null || leader.progress === led.progress) return null;
  if (leader.progress === goal - 1) return { kind: "nearly", racer: leader };
  return leader.player.id !== led.player.id || led.progress === 0 ? { kind: "leads", racer: leader } : null;
}

export function countFinished(standings: Racer[]): number {
  return standings.filter(({ time }) => time !== null).length;
}
