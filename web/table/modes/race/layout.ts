// Where everything stands on the track, in pixels from its start and its top.
import { countFinished, type Racer } from "./standings.ts";

/** Up to this many racers each keep a lane. In a larger race, lanes are for the leaders, and the rest run as a pack. */
const LANE_EACH = 8;
const LEADERS = 6;
const PODIUM = 3;
const PACK_ROWS = 6;

export interface Spot {
  racer: Racer;
  /** The lane, or `null` for a racer in the pack. */
  lane: number | null;
  /** The centre of the racer's avatar, and its width. */
  x: number;
  y: number;
  size: number;
}

export interface Layout {
  lanes: number;
  laneHeight: number;
  /** The widths of the box that the matches slide out of, and of the striker that lights them. */
  box: number;
  striker: number;
  /** Where a mark in a lane stands, for each step from 0 to the goal. */
  steps: number[];
  hasPack: boolean;
  /** In seat order. */
  spots: Spot[];
}

export function layOutTrack(standings: Racer[], goal: number, width: number, height: number): Layout {
  const hasPack = standings.length > LANE_EACH;
  const lanes = hasPack ? LEADERS : Math.max(1, standings.length);
  const rows = Math.min(PACK_ROWS, Math.ceil(standings.length / LANE_EACH));
  const packHeight = hasPack ? height * (0.16 + rows * 0.04) : 0;
  const laneHeight = (height - packHeight) / lanes;
  const size = Math.min(laneHeight * 0.88, Math.max(width * 0.085, 30));
  const box = width * (width > height ? 0.24 : 0.31);
  const striker = Math.max(width * 0.09, size * 1.5);
  const [start, line] = [box + size * 0.65, width - striker];
  const stride = (line - size * 0.1 - start) / goal;
  // The last step lands on the striker, past the finishing line.
  const steps = Array.from({ length: goal + 1 }, (_, step) =>
    step < goal ? start + step * stride : line + striker / 2,
  );

  const inLanes = hasPack ? racersWithLanes(standings) : standings;
  const spots: Spot[] = inLanes.map((racer, index) => {
    const lane = hasPack ? index : racer.seat;
    return { racer, lane, x: steps[racer.progress] ?? start, y: (lane + 0.5) * laneHeight, size };
  });

  // Each racer keeps to one row of the pack, where those who are level queue behind one another.
  const pack = standings.filter((racer) => !inLanes.includes(racer)).sort((one, other) => one.seat - other.seat);
  const rowHeight = packHeight / (rows + 0.4);
  const small = Math.min(rowHeight * 0.98, size * 0.8);
  for (const racer of pack) {
    const { seat, progress } = racer;
    const queue = pack.filter((other) => other.progress === progress && other.seat % rows === seat % rows);
    const front = progress === goal ? width - small * 0.6 : (steps[progress] ?? start);
    const room = progress === goal ? striker - small : progress === 0 ? start - small * 0.7 : stride * 0.7;
    const x = front - queue.indexOf(racer) * Math.min(small * 1.05, room / Math.max(1, queue.length - 1));
    spots.push({ racer, lane: null, x, y: height - packHeight + ((seat % rows) + 0.7) * rowHeight, size: small });
  }

  spots.sort((one, other) => one.racer.seat - other.racer.seat);
  return { lanes, laneHeight, box, striker, steps, hasPack, spots };
}

/**
 * Who gets a lane in a large race: the top three, the latest finisher and those just behind. With only the leaders, the
 * lanes would stand still for most of the closing clock. Nobody in the slower half is named.
 */
function racersWithLanes(standings: Racer[]): Racer[] {
  const chasers = LEADERS - PODIUM;
  const from = Math.max(PODIUM, Math.min(countFinished(standings) - 1, Math.ceil(standings.length / 2) - chasers));
  const racers = [...standings.slice(0, PODIUM), ...standings.slice(from, from + chasers)];
  return racers.filter(({ progress }) => progress > 0);
}
