import { useRef, useState } from "preact/hooks";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";
import { playSound } from "../../../ui/sound.tsx";
import type { BoardProps } from "../../game-ui.ts";

/** A second tap on a card this soon after the first is a slip of the finger, and does not put it down. */
const DOUBLE_TAP = 450;

/**
 * Turns taps into moves. A tapped card counts as picked until the room answers, so that a second can follow without a
 * round trip. A second card from the same column is a change of mind, and never a miss. So is any card after
 * one that a helping hand has said has no twin.
 */
export function usePicks({ frame: { view }, canMove, onMove }: BoardProps<FaceUp>) {
  const unanswered = useRef<{ cards: number[]; turn: number } | null>(null);
  const lastTap = useRef({ card: -1, at: 0 });
  const [, redraw] = useState({});
  const pickedNow = () =>
    unanswered.current?.turn === view.turn ? unanswered.current.cards : view.up.map(({ card }) => card);

  async function tap(card: number, at: number): Promise<void> {
    const [first, second] = pickedNow();
    if (!canMove || second !== undefined || view.gone.includes(card)) return;
    if (card === first && card === lastTap.current.card && at - lastTap.current.at < DOUBLE_TAP) return;
    lastTap.current = { card, at };

    const hasNoTwin = view.lit?.length === 0 && first === view.up[0]?.card;
    const instead = first !== undefined && (hasNoTwin || first % 2 === card % 2);
    const cards = first === undefined ? [card] : !instead ? [first, card] : card === first ? [] : [card];
    const sent = { cards, turn: view.turn };
    unanswered.current = sent;
    redraw({});
    playSound("flip");
    await onMove(card === first ? { card, putDown: true } : { card, ...(instead && { instead }) });
    if (unanswered.current !== sent) return;
    unanswered.current = null;
    redraw({});
  }

  return { picked: pickedNow(), tap };
}
