import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, type Stick, without } from "../../../src/games/matchstix/sticks.ts";

/** The space left at each end of a stick, so that two in line read as two. */
const GAP = 0.13;

/** The table, with the stick to move and the place for it, and in the corner the card that this makes. */
export function MovePicture({ sticks, move, card }: { sticks: Stick[]; move: StickMove; card: Card }) {
  return (
    <svg class="move-picture" viewBox="0 0 100 100" role="img" aria-label="The move that was missed.">
      <svg width="100" height="72" viewBox={boxAround([...sticks, move.to])} aria-hidden="true">
        <path class="kept" d={lines(without(sticks, move.from))} />
        <path class="lifted" d={lines([move.from])} />
        <path class="place" d={lines([move.to])} />
      </svg>
      <rect x="34" y="70" width="32" height="28" rx="3" />
      <svg x="35" y="71" width="30" height="26" viewBox={boxAround(sticksOf(card))} aria-hidden="true">
        <path class="printed" d={lines(sticksOf(card))} />
      </svg>
    </svg>
  );
}

function lines(sticks: Stick[]): string {
  const line = ([x, y, direction]: Stick) =>
    `M${direction === "h" ? `${x + GAP} ${y}` : `${x} ${y + GAP}`}${direction}${1 - 2 * GAP}`;
  return sticks.map(line).join("");
}

/** Small figures are not blown up, so that sticks are much the same size in every picture. */
function boxAround(sticks: Stick[]): string {
  const { left, top, width, height } = boundsOf(sticks);
  const [across, down] = [Math.max(width, 2) + 0.8, Math.max(height, 2) + 0.8];
  return `${left + (width - across) / 2} ${top + (height - down) / 2} ${across} ${down}`;
}
