// Dragging and tapping. A pointer goes to the nearest stick or place, so no tap has to be exact.
//
// A finger hides what it touches, and slips. So it plays a move only when it has clearly meant to: by resting on the
// place before it lets go, or by tapping the place a second time. Anything less just lays the stick there.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placesFor } from "../../../src/games/matchstix/moves.ts";
import { middle, type Point, type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { preventFling } from "../../ui/no-fling.ts";
import { TAP_GAP } from "../../ui/second-tap.ts";
import type { StickControls } from "./use-grip.ts";

/** In pixels: a press that wanders less is a tap. */
const TAP_SLOP = 10;
/** How far a pointer may be from the middle of a stick or place, in stick lengths. */
const TAP_REACH = 0.6;
const SNAP_REACH = 0.45;
/** In milliseconds: how long a finger rests on a place to mean it. */
const REST = 200;
const INTERRUPTIONS = ["keydown", "pointerdown", "blur"];

interface Press {
  pointerId: number;
  turn: number;
  start: Point;
  target: Stick | undefined;
  /** The stick that this press would drag, and whether it was in hand already. */
  from: Stick | undefined;
  wasHeld: boolean;
  /** Set once the press is a drag: the place that it is over, and since when. */
  over: { place: Stick | null; since: number } | null;
  /** The press was cancelled, and this pointer is ignored until it is released. */
  abandoned?: true;
}

interface Surface {
  sticks: Stick[];
  places: Stick[];
  turn: number;
  /** An element that covers the grid from (0, 0) to (1, 1). */
  origin: RefObject<HTMLElement | null>;
}

export function usePointer({ sticks, places, turn, origin }: Surface, controls: StickControls) {
  const { grip } = controls;
  const press = useRef<Press | null>(null);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  const pressOf = ({ pointerId }: PointerEvent) =>
    press.current?.pointerId === pointerId && press.current.turn === turn ? press.current : null;

  /** The pointer's position on the grid. The grid is measured each time, since it may be in the middle of panning. */
  function onGrid({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0, width = 1 } = origin.current?.getBoundingClientRect() ?? {};
    return [(clientX - left) / width, (clientY - top) / width];
  }

  /** Cancels the press and puts the stick back. Returns whether there was a press to cancel. */
  function abandon(): boolean {
    if (!press.current || press.current.abandoned) return false;
    press.current.abandoned = true;
    controls.putBack();
    return true;
  }

  // These listeners capture on the window, because the focus or a second finger may be anywhere, and Escape must close
  // no dialog.
  useLayoutEffect(() => {
    const onInterruption = (event: Event) => {
      if (event instanceof KeyboardEvent) {
        if (event.key === "Escape" && abandon()) event.stopImmediatePropagation();
      } else if (event instanceof PointerEvent || event.target === window) abandon();
    };
    for (const type of INTERRUPTIONS) addEventListener(type, onInterruption, true);
    return () => {
      for (const type of INTERRUPTIONS) removeEventListener(type, onInterruption, true);
    };
  });

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!controls.free || !event.isPrimary || event.button !== 0) return;
    const target = nearest([...sticks, ...places], onGrid(event), TAP_REACH);
    const held = grip.kind !== "none" && target && sameStick(target, grip.kind === "laid" ? grip.to : grip.from);
    const from = held ? grip.from : sticks.find((stick) => stick === target);
    const start: Point = [event.clientX, event.clientY];
    press.current = { pointerId: event.pointerId, turn, start, target, from, wasHeld: Boolean(held), over: null };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (from && !held) controls.lift(from);
  }

  function onPointerMove(event: PointerEvent): void {
    const now = pressOf(event);
    // A second button of a mouse arrives as a move, and so does the news that the first was let go unseen.
    if (now && event.pointerType === "mouse" && event.buttons !== 1) abandon();
    if (!now?.from || now.abandoned || !(now.over || hasWandered(now, event))) return;
    const at = onGrid(event);
    const closest = nearest([now.from, ...placesFor(sticks, now.from)], at, SNAP_REACH);
    const place = closest && closest !== now.from ? closest : null;
    if (!now.over || String(now.over.place) !== String(place)) now.over = { place, since: event.timeStamp };
    controls.drag(now.from, at, place);
  }

  function onPointerUp(event: PointerEvent): void {
    const now = pressOf(event);
    if (event.pointerId !== press.current?.pointerId) return;
    if (now && !now.abandoned) letGo(now, event);
    press.current = null;
    releasedAt.current = event.timeStamp;
  }

  function letGo(now: Press, event: PointerEvent): void {
    const finger = event.pointerType !== "mouse";
    const { target, from, over } = now;
    // The playing surface is one element, so ui/second-tap.ts cannot see that the first tap changed what a second would
    // do.
    if (!over && now.wasHeld && event.timeStamp - releasedAt.current < TAP_GAP) return;
    if (from && over) {
      const meant = !finger || event.timeStamp - over.since >= REST;
      if (over.place) (meant ? controls.play : controls.lay)({ from, to: over.place });
      else if (nearest([from], onGrid(event), TAP_REACH) && !now.wasHeld) controls.lift(from);
      else controls.putBack();
    } else if (!target) controls.putBack();
    else if (grip.kind === "laid" && now.wasHeld) controls.play(grip);
    else if (!from || now.wasHeld) controls.choose(target, !finger && !hasWandered(now, event));
  }

  function onPointerLost(event: PointerEvent): void {
    if (event.pointerId !== press.current?.pointerId || event.target !== event.currentTarget) return;
    abandon();
    press.current = null;
  }

  /** Neither a right click in mid-drag nor a finger at rest on a place asks for the browser's menu. */
  function onContextMenu(event: MouseEvent): void {
    if (press.current) event.preventDefault();
  }

  return {
    listeners: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: onPointerLost,
      onLostPointerCapture: onPointerLost,
      onTouchMove: (event: TouchEvent) => press.current && preventFling(event),
      onContextMenu,
    },
    /** Whether a click only repeats a press that was handled here. Keys and screen readers click without one. */
    isEcho: (click: MouseEvent) => click.detail > 0 && click.timeStamp - releasedAt.current < 2 * REST,
  };
}

function hasWandered({ start: [x, y] }: Press, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(clientX - x, clientY - y) > TAP_SLOP;
}

function nearest(targets: Stick[], [x, y]: Point, reach: number): Stick | undefined {
  const distanceTo = (target: Stick) => {
    const [across, down] = middle(target);
    return Math.hypot(across - x, down - y);
  };
  return targets.filter((target) => distanceTo(target) <= reach).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
