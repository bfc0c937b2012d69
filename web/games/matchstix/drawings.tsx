import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, type Stick, without } from "../../../src/games/matchstix/sticks.ts";
import "./drawings.css";

/** Each stick is drawn short at both ends, so that five can be counted even in a straight line. */
const GAP = 0.17;

interface Labelled {
  /** Without one, a drawing is hidden from screen readers. */
  label?: string | undefined;
}

/** A card's face. It is square, and as wide as its box. */
export function CardFace({ card, label }: Labelled & { card: Card }) {
  return <FigurePicture sticks={sticksOf(card)} label={label} look="stix-card" />;
}

/** Sticks as they lie. */
export function FigurePicture({ sticks, label, look = "stix-picture" }: Labelled & { sticks: Stick[]; look?: string }) {
  return (
    <svg class={look} viewBox={viewBoxAround(sticks)} role="img" aria-label={label} aria-hidden={!label}>
      <path d={pathOf(sticks)} />
    </svg>
  );
}

/** A move from the figure `sticks`: where the stick was, dotted, and where it goes, bright. */
export function MovePicture({ sticks, move, label }: Labelled & { sticks: Stick[]; move: StickMove }) {
  const viewBox = viewBoxAround([...sticks, move.to]);
  return (
    <svg class="stix-picture" viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <path d={pathOf(without(sticks, move.from))} />
      <path class="was" d={pathOf([move.from])} />
      <path class="goes" d={pathOf([move.to])} />
    </svg>
  );
}

/** The side of the square drawn around a figure, in sticks. */
export function sideAround(sticks: Stick[]): number {
  const { width, height } = boundsOf(sticks);
  return Math.max(width, height, 2.3) + 0.9;
}

function viewBoxAround(sticks: Stick[]): string {
  const { left, top, width, height } = boundsOf(sticks);
  const side = sideAround(sticks);
  return `${left + (width - side) / 2} ${top + (height - side) / 2} ${side} ${side}`;
}

function pathOf(sticks: Stick[]): string {
  return sticks
    .map(
      ([x, y, direction]) => `M${direction === "h" ? `${x + GAP} ${y}` : `${x} ${y + GAP}`}${direction}${1 - 2 * GAP}`,
    )
    .join("");
}

/** For the instructions: one card, and the figure that matches it in three ways. */
export const EXAMPLE = {
  card: "00h00v01h01v10h",
  before: "00h00v01h10h20h",
  move: { from: [2, 0, "h"], to: [0, 1, "v"] } satisfies StickMove,
  turned: "00h10h10v20v21v",
  mirrored: "00h10h11h20v21v",
};
