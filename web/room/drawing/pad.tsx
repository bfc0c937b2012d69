// The paper and the colours.
import { clsx } from "clsx";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/drawing";
import colours from "#words/inks";
import { DRAWING_LIMITS, type Stroke } from "../../../src/games/drawing.ts";
import { allAtOnce, INKS, Sketch } from "../../games/drawings/sketch.tsx";
import { useBoxSize } from "../../ui/hooks.ts";
import { preventFling } from "../../ui/no-fling.ts";
import { showToast } from "../../ui/toast.tsx";
import { MOST_STROKES, simplified } from "./fit-message.ts";
import styles from "./pad.module.css";

const EDGE = DRAWING_LIMITS.size - 1;
/** The paper shows this much beyond the edge, so that a line along it is whole. */
const MARGIN = 4;

interface PadProps {
  strokes: Stroke[];
  colour: number;
  /** A finger has lifted, or the pad is going away under it. */
  onStroke(stroke: Stroke): void;
  /** It is on the paper until the first stroke. */
  note: string | false;
  look?: string;
}

/** A square, as large as its box allows. Each finger has a stroke of its own, so a resting hand stops nothing. */
export function Pad({ strokes, colour, onStroke, note, look }: PadProps) {
  const { ref, width, height } = useBoxSize();
  const side = `${Math.min(width, height)}px`;
  const unfinished = useRef(new Map<number, Stroke>()).current;
  const [, redraw] = useState({});

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button > 0) return;
    if (strokes.length + unfinished.size >= MOST_STROKES) {
      showToast(words.paperIsFull);
      return;
    }
    event.currentTarget.setPointerCapture(event.pointerId);
    unfinished.set(event.pointerId, { colour, points: [] });
    move(event);
  }

  function move(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const stroke = unfinished.get(event.pointerId);
    if (!stroke) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const onPaper = (pixels: number) => Math.max(0, Math.min(EDGE, (pixels / width) * (EDGE + 2 * MARGIN) - MARGIN));
    // A quick finger passes several points between two frames. Not every browser tells of them.
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of passed.length > 0 ? passed : [event]) {
      stroke.points.push(onPaper(clientX - left), onPaper(clientY - top));
    }
    redraw({});
  }

  function lift({ pointerId }: Pick<PointerEvent, "pointerId">): void {
    const stroke = unfinished.get(pointerId);
    unfinished.delete(pointerId);
    if (stroke) onStroke(simplified(stroke));
  }
  useLiftingAtTheEnd(() => {
    for (const pointerId of unfinished.keys()) lift({ pointerId });
  });

  return (
    <div class={clsx(styles.root, look)} ref={ref}>
      <div
        class={styles.paper}
        style={{ width: side, height: side }}
        role="img"
        aria-label={words.paper}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onTouchMove={preventFling}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Sketch strokes={strokes}>
          <g>{allAtOnce([...unfinished.values()])}</g>
        </Sketch>
        {note && strokes.length + unfinished.size === 0 && <p class={styles.note}>{note}</p>}
      </div>
    </div>
  );
}

/** When time runs out, the line that is being drawn counts too. */
function useLiftingAtTheEnd(liftAll: () => void): void {
  const latest = useRef(liftAll);
  latest.current = liftAll;
  useLayoutEffect(() => () => latest.current(), []);
}

export function Inks({ colour, onPick, look }: { colour: number; onPick(colour: number): void; look?: string }) {
  const group = useId();
  return (
    <div class={clsx(styles.inks, look)} role="radiogroup" aria-label={words.colour}>
      {Object.values(colours).map((name, place) => (
        <label key={place}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={place === colour}
            onChange={() => onPick(place)}
          />
          <span style={{ background: INKS[place] }} />
        </label>
      ))}
    </div>
  );
}
