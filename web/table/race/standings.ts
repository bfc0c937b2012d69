// Who is where in a race, and what is worth calling out about it.
import type { RaceView } from "../../../src/protocol/race.ts";
import type { Player } from "../../ui/players.tsx";

export interface Racer {
  player: Player;
  /** Their index in the view's lists. */
  seat: number;
  progress: number;
  /** `null` until they have finished. */
  time: number | null;
  /** Those who are level share it. */
  place: number;
}

/** Best first. Of those who are level, whoever was ahead `before` stays ahead: a lead has to be taken. */
export function standingsOf(view: RaceView, players: Player[], before: Racer[] = []): Racer[] {
  const earlier = new Map(before.map(({ seat }, index) => [seat, index]));
  const final = new Map(view.result?.places.map(({ member, place }) => [member, place]));
  const racers = players.map((player, seat) => {
    const [progress = 0, time = null] = [view.progress[seat], view.times[seat]];
    // Lower is better, and any time is better than none.
    const merit = final.get(player.id) ?? time ?? Number.MAX_SAFE_INTEGER - progress;
    return { player, seat, progress, time, merit, was: earlier.get(seat) ?? seat };
  });
  racers.sort((one, other) => one.merit - other.merit || one.was - other.was);
  return racers.map(({ merit, was, ...racer }) => ({
    ...racer,
    place: racers.findIndex((other) => other.merit === merit) + 1,
  }));
}

/** The nearest of those who are placed better. */
export function justAhead(standings: Racer[], { place }: Racer): Racer | undefined {
  return standings[place - 2];
}

export type Highlight =
  /** Has passed whoever led. */
  | { kind: "leads"; racer: Racer }
  /** Is the first to need only one more. */
  | { kind: "nearly"; racer: Racer }
  | { kind: "first"; racer: Racer }
  /** Has finished since the last call, and so have the `others`. */
  | { kind: "home"; racer: Racer; others: Racer[] };

/** The biggest news between two moments of a race. */
export function highlightBetween(before: Racer[], after: Racer[], goal: number): Highlight | null {
  const [racer, ...others] = after.slice(countFinished(before), countFinished(after));
  if (racer) return racer === after[0] ? { kind: "first", racer } : { kind: "home", racer, others };

  const [[led], [leader]] = [before, after];
  if (!led || !leader || leader.time !== null || leader.progress === led.progress) return null;
  if (leader.progress === goal - 1) return { kind: "nearly", racer: leader };
  return leader.seat !== led.seat || led.progress === 0 ? { kind: "leads", racer: leader } : null;
}

export function countFinished(standings: Racer[]): number {
  return standings.filter(({ time }) => time !== null).length;
}
