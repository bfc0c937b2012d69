// Strokes as a picture, at any size.
import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Stroke } from "../../../src/games/drawing.ts";
import styles from "./sketch.module.css";

/** By a stroke's `colour`. Each can be told from the others, and read on a cream card. */
export const INKS = ["#17282b", "#d63a22", "#ee8a12", "#e0b800", "#2f9440", "#2470d6", "#dd5cae", "#86522a"];

/** The milliseconds that it takes to draw a picture again. */
export const REDRAWN_IN = 2000;
/** How far from a corner a line begins to turn. It hides the steps of whole numbers, and a roof keeps its point. */
const ROUNDING = 7;

interface SketchProps {
  strokes: Stroke[];
  /** It draws itself, stroke by stroke. */
  redraws?: boolean | undefined;
  look?: string;
  children?: ComponentChildren;
}

/** It fills its box. What holds it gives it a name. */
export function Sketch({ strokes, redraws, look, children }: SketchProps) {
  const paths = useMemo(() => (redraws ? oneByOne(strokes) : allAtOnce(strokes)), [strokes, redraws]);
  return (
    <svg class={clsx(styles.root, look)} viewBox="-4 -4 263 263" aria-hidden="true">
      {paths}
      {children}
    </svg>
  );
}

/** Strokes of one colour in a row are one path, so that a flip has few elements to make. */
export function allAtOnce(strokes: Stroke[]) {
  const runs: { colour: number; path: string }[] = [];
  for (const { colour, points } of strokes) {
    const last = runs[runs.length - 1];
    if (last?.colour === colour) last.path += pathOf(points);
    else runs.push({ colour, path: pathOf(points) });
  }
  return runs.map(({ colour, path }, place) => <path key={place} d={path} stroke={INKS[colour]} />);
}

/** A long stroke takes longer than a dot, but colouring in does not take all the time. */
function oneByOne(strokes: Stroke[]) {
  const weights = strokes.map(({ points }) => Math.sqrt(30 + lengthOf(points)));
  const pace = REDRAWN_IN / weights.reduce((sum, weight) => sum + weight, 0);
  let begins = 0;
  return strokes.map(({ colour, points }, place) => {
    const takes = pace * Number(weights[place]);
    const style = { animationDelay: `${begins}ms`, animationDuration: `${takes}ms` };
    begins += takes;
    return (
      <path key={place} class={styles.redrawn} d={pathOf(points)} stroke={INKS[colour]} pathLength={1} style={style} />
    );
  });
}

type Point = [x: number, y: number];

export function pointsOf(numbers: number[]): Point[] {
  return numbers.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, Number(numbers[at + 1])]]));
}

const distance = ([x, y]: Point, [toX, toY]: Point) => Math.hypot(toX - x, toY - y);

function lengthOf(numbers: number[]): number {
  return pointsOf(numbers).reduce((sum, point, at, all) => sum + distance(all[at - 1] ?? point, point), 0);
}

function pathOf(numbers: number[]): string {
  const points = pointsOf(numbers);
  const steps = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    // A line of no length is not drawn by every browser.
    if (!before) return `M${point}${after ? "" : "h.1"}`;
    return after ? `L${towards(point, before)}Q${point} ${towards(point, after)}` : `L${point}`;
  });
  return steps.join("");
}

function towards(from: Point, to: Point): number[] {
  const share = Math.min(0.5, ROUNDING / distance(from, to));
  return from.map((value, axis) => Math.round(10 * (value + (Number(to[axis]) - value) * share)) / 10);
}
