import { clsx } from "clsx";
import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, ends, type Stick } from "../../../src/games/matchstix/sticks.ts";
import styles from "./drawings.module.css";

interface Labelled {
  /** A drawing with no label is hidden from screen readers. */
  label?: string | undefined;
  look?: string;
}

/** A card's face. It is square, and as wide as its box. */
export function CardFace({ card, label, look }: Labelled & { card: Card }) {
  return <Square sticks={sticksOf(card)} label={label} look={clsx(styles.card, look)} />;
}

interface FigurePictureProps {
  sticks: Stick[];
  picked?: Stick | undefined;
}

/** Sticks as they lie, with one of them `picked` out if need be. */
export function FigurePicture(props: Labelled & FigurePictureProps) {
  return <Square {...props} look={clsx(styles.picture, props.look)} />;
}

function Square({ sticks, picked, label, look }: Labelled & FigurePictureProps) {
  return (
    <svg class={look} viewBox={viewBoxAround(sticks)} role="img" aria-label={label} aria-hidden={!label}>
      <Shape sticks={sticks} picked={picked} />
    </svg>
  );
}

/** A move from the figure `sticks`: where the stick was, dotted, and where it goes, bright. */
export function MovePicture({ sticks, move, label, look }: Labelled & { sticks: Stick[]; move: StickMove }) {
  const viewBox = viewBoxAround([...sticks, move.to]);
  return (
    <svg class={clsx(styles.picture, look)} viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <path class={styles.was} d={pathOf([move.from])} />
      <Shape sticks={afterMove(sticks, move)} picked={move.to} />
    </svg>
  );
}

/** One outline around them all, as on the table. The pins let five be counted even in a straight line. */
function Shape({ sticks, picked }: FigurePictureProps) {
  const pins = sticks.flatMap(ends).map(([x, y]) => `M${x} ${y}h0`);
  return (
    <>
      <path class={styles.outline} d={pathOf(sticks)} />
      <path class={styles.wood} d={pathOf(sticks)} />
      {picked && <path class={clsx(styles.outline, styles.picked)} d={pathOf([picked])} />}
      {picked && <path class={clsx(styles.wood, styles.picked)} d={pathOf([picked])} />}
      <path class={styles.pins} d={pins.join("")} />
    </>
  );
}

/** The side of the square drawn around a figure, in sticks. */
export function sideAround(sticks: Stick[]): number {
  const { width, height } = boundsOf(sticks);
  return Math.max(width, height, 2) + 0.9;
}

function viewBoxAround(sticks: Stick[]): string {
  const { left, top, width, height } = boundsOf(sticks);
  const side = sideAround(sticks);
  return `${left + (width - side) / 2} ${top + (height - side) / 2} ${side} ${side}`;
}

function pathOf(sticks: Stick[]): string {
  return sticks.map(([x, y, direction]) => `M${x} ${y}${direction}1`).join("");
}

/** For the instructions: one card, and the figure that matches it in three ways. */
export const EXAMPLE = {
  card: "00h00v01h01v10h",
  before: "00h00v01h10h20h",
  move: { from: [2, 0, "h"], to: [0, 1, "v"] } satisfies StickMove,
  turned: "00h10h10v20v21v",
  mirrored: "00h10h11h20v21v",
};
