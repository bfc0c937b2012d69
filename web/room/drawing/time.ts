// A round's clock as a page counts it.
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import type { Session } from "../../session/session.ts";
import { useTicking } from "../../ui/hooks.ts";

/** Pencils go down this many milliseconds before the room's deadline, so that what is on each pad gets there. */
const TIME_TO_HAND_IN = 2000;

export function timeLeft(session: Session, round: DrawingView): number {
  return (round.deadline === null ? round.left : round.deadline - session.serverNow()) - TIME_TO_HAND_IN;
}

/** The whole seconds until only `reserved` milliseconds are left. */
export function useSecondsLeft(session: Session, round: DrawingView, reserved = 0): number {
  return useTicking(() => Math.max(0, Math.ceil((timeLeft(session, round) - reserved) / 1000)));
}
