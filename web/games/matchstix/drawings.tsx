import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, type StickMove } from "../../../src/games/matchstix/moves.ts";
import { boundsOf, ends, type Stick } from "../../../src/games/matchstix/sticks.ts";
import { useSharedSpan } from "./shared-scale.ts";
import styles from "./drawings.module.css";

/** In sticks: the space around a figure, and how far the middle of a stick's round end is from its dot. */
const MARGIN = 0.33;
const INSET = 0.25;

interface Labelled {
  /** A drawing with no label is hidden from screen readers. */
  label?: string | undefined;
  look?: string;
}

/** A card's face. It is square, and as wide as its box. */
export function CardFace({ card, label, look }: Labelled & { card: Card }) {
  const sticks = sticksOf(card);
  return (
    <SharedSquare around={sticks} label={label} look={clsx(styles.card, look)}>
      <Shape sticks={sticks} />
    </SharedSquare>
  );
}

/** A card that its figure fills, for laying under the sticks on the table. It is `sideAround` them across. */
export function FilledCard({ card, look }: { card: Card; look: string | undefined }) {
  const sticks = sticksOf(card);
  return (
    <Square around={sticks} span={spanOf(sticks)} look={clsx(styles.card, look)}>
      <Shape sticks={sticks} />
    </Square>
  );
}

interface ShapeProps {
  sticks: Stick[];
  picked?: Stick | undefined;
}

/** Sticks as they lie, with one of them `picked` out if need be. */
export function FigurePicture({ sticks, picked, label, look }: Labelled & ShapeProps) {
  return (
    <SharedSquare around={sticks} label={label} look={clsx(styles.picture, look)}>
      <Shape sticks={sticks} picked={picked} />
    </SharedSquare>
  );
}

/** A move from the figure `sticks`: where the stick was, dotted, and where it goes, bright. */
export function MovePicture({ sticks, move, label, look }: Labelled & { sticks: Stick[]; move: StickMove }) {
  return (
    <SharedSquare around={[...sticks, move.to]} label={label} look={clsx(styles.picture, look)}>
      <path class={styles.was} d={pathOf([move.from])} />
      <Shape sticks={afterMove(sticks, move)} picked={move.to} />
    </SharedSquare>
  );
}

interface SquareProps extends Labelled {
  /** What is in the middle. */
  around: Stick[];
  children: ComponentChildren;
}

function SharedSquare(props: SquareProps) {
  return <Square {...props} span={useSharedSpan(spanOf(props.around))} />;
}

/** The scale is a transform, since a change of that can be animated and a change of the viewBox cannot. */
function Square({ around, span, label, look, children }: SquareProps & { span: number }) {
  const { left, top, width, height } = boundsOf(around);
  return (
    <svg class={look} viewBox="-50 -50 100 100" role="img" aria-label={label} aria-hidden={!label}>
      <g class={styles.scale} transform={`scale(${100 / (span + 2 * MARGIN)})`}>
        <g transform={`translate(${-left - width / 2} ${-top - height / 2})`}>{children}</g>
      </g>
    </svg>
  );
}

/** As on the table, each stick has its own outline and stops short of its dots, where a joint keeps the five one figure. */
function Shape({ sticks, picked }: ShapeProps) {
  const joints = sticks.flatMap(ends).map(([x, y]) => `M${x} ${y}h0`);
  return (
    <>
      <path class={styles.joints} d={joints.join("")} />
      <path class={styles.outline} d={pathOf(sticks)} />
      <path class={styles.wood} d={pathOf(sticks)} />
      {picked && <path class={styles.picked} d={pathOf([picked])} />}
    </>
  );
}

/** The side of the square that a figure fills, in sticks. */
export function sideAround(sticks: Stick[]): number {
  return spanOf(sticks) + 2 * MARGIN;
}

function spanOf(sticks: Stick[]): number {
  const { width, height } = boundsOf(sticks);
  return Math.max(width, height);
}

function pathOf(sticks: Stick[]): string {
  const length = 1 - 2 * INSET;
  return sticks
    .map(([x, y, way]) => (way === "h" ? `M${x + INSET} ${y}h${length}` : `M${x} ${y + INSET}v${length}`))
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
