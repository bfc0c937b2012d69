import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StickMove } from "../../../src/games/matchstix/moves.ts";
import { includesStick, type Point, type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { playSound } from "../../ui/sound.tsx";

/** What the player is doing with a stick. */
export type Grip =
  | { kind: "none" }
  | { kind: "lifted"; from: Stick }
  /** The stick is being dragged. `to` is the place that it has snapped to, if any. */
  | { kind: "dragged"; from: Stick; at: Point; to: Stick | null }
  /**
   * A finger, which may have slipped, has laid the stick in a new place. It is not a move until the player confirms it.
   */
  | { kind: "laid"; from: Stick; to: Stick }
  /** The move has been sent, and the stick is drawn in its new place without waiting for the answer. */
  | { kind: "sent"; from: Stick; to: Stick };

export interface StickControls {
  grip: Grip;
  /** Whether a stick may be lifted or moved now. */
  free: boolean;
  lift(from: Stick): void;
  drag(from: Stick, at: Point, to: Stick | null): void;
  lay(move: StickMove): void;
  play(move: StickMove): void;
  putBack(): void;
  /**
   * Handles a tap or a key on a stick or a place. Choosing a place plays the move if `sure`, and otherwise only lays
   * the stick there.
   */
  choose(target: Stick, sure: boolean): void;
}

const NONE: Grip = { kind: "none" };

/** A grip lasts for one `turn`, so that nothing begun in one is ever played in another. */
export function useGrip(
  sticks: Stick[],
  turn: number,
  canMove: boolean,
  onMove: (move: StickMove) => Promise<boolean>,
): StickControls {
  const [held, setHeld] = useState<{ turn: number; grip: Grip }>({ turn, grip: NONE });
  const grip = canMove && held.turn === turn ? held.grip : NONE;
  const free = canMove && grip.kind !== "sent";

  function hold(next: Grip): void {
    if (free) setHeld({ turn, grip: next });
  }

  function lift(from: Stick): void {
    hold({ kind: "lifted", from });
    if (free) playSound("lift");
  }

  async function play({ from, to }: StickMove): Promise<void> {
    if (!free) return;
    const sent: Grip = { kind: "sent", from, to };
    hold(sent);
    playSound("place");
    if (!(await onMove({ from, to }))) setHeld((now) => (now.grip === sent ? { turn, grip: NONE } : now));
  }

  const lay = ({ from, to }: StickMove) => hold({ kind: "laid", from, to });
  const putBack = () => hold(NONE);

  function choose(target: Stick, sure: boolean): void {
    if (grip.kind !== "none" && sameStick(target, grip.from)) putBack();
    else if (includesStick(sticks, target)) lift(target);
    else if (grip.kind !== "none") (sure ? play : lay)({ from: grip.from, to: target });
  }

  return {
    grip,
    free,
    lift,
    lay,
    play,
    putBack,
    choose,
    drag: (from, at, to) => hold({ kind: "dragged", from, at, to }),
  };
}

/** Tells the room which stick is laid, so that it can play that one if time runs out, whatever has become of this page. */
export function useReportOfLaidStick(
  { grip, free }: StickControls,
  turn: number,
  report: ((move: StickMove | null) => Promise<boolean>) | undefined,
): void {
  const laid = grip.kind === "laid" ? { from: grip.from, to: grip.to } : null;
  const text = JSON.stringify(laid);
  /** What the room was last told. Its text is lost if the report may not have arrived. */
  const told = useRef<{ turn: number; text?: string }>({ turn, text });
  useLayoutEffect(() => {
    const known = told.current.turn === turn ? told.current.text : "null";
    if (!free || !report || text === known) return;
    const latest: typeof told.current = { turn, text };
    told.current = latest;
    report(laid).then((arrived) => arrived || delete latest.text);
  }, [text, free, turn]);
}
