// A finger gives many more points than a message holds. Those that matter least to a drawing's shape are left out.
import type { Stroke } from "../../../src/games/drawing.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { pointsOf } from "../../games/drawings/sketch.tsx";

/** The rest of a message is for the prompt's id and a title. */
const MOST_BYTES = LIMITS.bytes - 320;
/** This many still fit when each is cut down to its two ends. */
export const MOST_STROKES = 90;
/** How far a line may stray, on a pad of 256, without anyone seeing. */
const UNSEEN = 0.6;

export function fitMessage(strokes: Stroke[]): Stroke[] {
  for (let tolerance = UNSEEN; ; tolerance *= 1.25) {
    const fitted = strokes.slice(0, MOST_STROKES).map((stroke) => simplified(stroke, tolerance));
    if (JSON.stringify(fitted).length <= MOST_BYTES) return fitted;
  }
}

/** In whole numbers, and with no point that is within `tolerance` of the line through the others (Douglas and Peucker). */
export function simplified({ colour, points }: Stroke, tolerance = UNSEEN): Stroke {
  const all = pointsOf(points);
  const kept = new Set([0, all.length - 1]);
  const spans = [[0, all.length - 1]];
  for (const [from = 0, to = 0] of spans) {
    const strays = all.slice(from + 1, to).map((point) => distanceToLine(point, all[from], all[to]));
    const most = Math.max(...strays);
    if (most <= tolerance) continue;
    const furthest = from + 1 + strays.indexOf(most);
    kept.add(furthest);
    spans.push([from, furthest], [furthest, to]);
  }
  return { colour, points: all.flatMap((point, at) => (kept.has(at) ? point.map(Math.round) : [])) };
}

function distanceToLine(
  [x = 0, y = 0]: number[],
  [fromX = 0, fromY = 0]: number[] = [],
  [toX = 0, toY = 0]: number[] = [],
) {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2) || 0;
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(fromX + share * across - x, fromY + share * down - y);
}
