import { useSignal } from "@preact/signals";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import { playSound } from "../../ui/sound.tsx";
import type { BoardProps } from "../game-ui.ts";

/**
 * Turns taps into moves. A tapped card starts to turn at once and counts as flipped until the room answers, so that a
 * second card can follow without a round trip, while a repeated or a third tap is never sent.
 */
export function useTaps({ frame: { view }, canMove, onMove }: BoardProps<MatchMaker>) {
  const unanswered = useSignal<{ card: number; turn: number }[]>([]);

  const isTurning = (card: number) => unanswered.value.some((tap) => tap.card === card && tap.turn === view.turn);

  function canFlip(card: number): boolean {
    const tapped = unanswered.value.filter(({ turn }) => turn === view.turn);
    const flipped = new Set([...view.up, ...tapped].map((flip) => flip.card));
    return canMove && flipped.size < 2 && !flipped.has(card) && !view.gone.includes(card);
  }

  async function tap(card: number): Promise<void> {
    if (!canFlip(card)) return;
    const sent = { card, turn: view.turn };
    unanswered.value = [...unanswered.value, sent];
    playSound("flip");
    await onMove({ card });
    unanswered.value = unanswered.value.filter((other) => other !== sent);
  }

  return { isTurning, canFlip, tap };
}
