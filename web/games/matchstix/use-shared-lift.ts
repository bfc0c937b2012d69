// While someone holds a stick, the others see it lifted. The room passes that on and forgets it, so it is said again and
// again: a screen that comes late learns of it, and one whose player has vanished lets the stick fall.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import type { LiftMessage } from "../../../src/protocol/server-messages.ts";
import { useTimer } from "../../ui/hooks.ts";
import type { BoardProps } from "../game-ui.ts";
import type { StickControls } from "./use-grip.ts";

/** This keeps within the room's pace, and the latest stick is always told in the end. */
const LEAST_BETWEEN = 300;
const REPEATED_EVERY = 3000;
const SHOWN_FOR = 7000;

/** Tells the room which stick is held here, and returns the one that is held elsewhere. */
export function useSharedLift(
  relay: BoardProps["relay"],
  { grip, free }: StickControls,
  sticks: Stick[],
  turn: number,
): Stick | undefined {
  const piece = grip.kind === "none" ? null : sticks.findIndex((stick) => sameStick(stick, grip.from));
  const told = useRef({ turn, piece, at: -Infinity });
  useLayoutEffect(() => {
    const wasHeld = told.current.turn === turn && told.current.piece !== null;
    if (!relay || !free || (piece === null && !wasHeld)) return;
    const tell = () => {
      told.current = { turn, piece, at: performance.now() };
      relay.tell({ type: "lift", turn, piece });
      if (piece !== null) timer = setTimeout(tell, REPEATED_EVERY);
    };
    let timer = setTimeout(tell, Math.max(0, told.current.at + LEAST_BETWEEN - performance.now()));
    return () => clearTimeout(timer);
  }, [piece, free, turn]);

  const [heard, setHeard] = useState<LiftMessage>();
  useLayoutEffect(() => relay?.subscribe((message) => message.type === "lifted" && setHeard(message)), [relay]);
  useTimer(heard ? SHOWN_FOR : false, () => setHeard(undefined), [heard]);
  const isElsewhere = !free && grip.kind === "none" && heard?.turn === turn;
  return isElsewhere ? sticks[heard.piece ?? -1] : undefined;
}
