// Several people at one device: whose hand lies nearest, and the curtain that keeps it from the others.

import { clsx } from "clsx";
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { MemberId } from "../../../src/games/game.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { useTimer } from "../../ui/hooks.ts";
import { Avatar, type Player } from "../../ui/players.tsx";
import type { BoardProps } from "../game-ui.ts";
import type { HandsLayout } from "./hands-layout.ts";
import styles from "./curtain.module.css";

/** How many milliseconds a mover keeps their hand, to see the card go down or the new one come. */
const LAST_LOOK = 2500;

export type HandVisibility =
  /** Only this seat's cards are on show, unless all lie open. `null` for someone who only watches. */
  | { kind: "shown"; seat: MemberId | null }
  /** `next` is whom to pass the device to. There is nobody between rounds. */
  | { kind: "curtained"; seat: MemberId | null; next: Player | undefined; lift(): void };

/** Whose hand is on show. That is never stored, so a reload finds the curtain down. */
export function useHandVisibility({
  frame: { view },
  you,
  held = [],
  players,
  canMove,
  onLift,
}: BoardProps<Matchstix>): HandVisibility {
  const [lifted, setLifted] = useState<{ seat: MemberId; round: number } | null>(null);
  const next = nextToPlay(players, held, view.active);
  const looker = lifted?.round === view.round ? lifted.seat : null;
  const isNext = looker === next?.id;

  useTimer(lifted !== null && !isNext && LAST_LOOK, () => setLifted(null), [lifted, isNext]);

  // The room holds the clock back until it hears this. A curtain may also have been lifted ahead of the turn.
  useEffect(() => {
    if (isNext && canMove && view.deadline) onLift?.();
  }, [isNext, canMove, view.turn]);

  const seat = next?.id ?? held[0] ?? you;
  if (view.open || held.length < 2) return { kind: "shown", seat };
  if (looker && held.includes(looker)) return { kind: "shown", seat: looker };
  return { kind: "curtained", seat, next, lift: () => next && setLifted({ seat: next.id, round: view.round }) };
}

/** The player at this device who is to move, or comes soonest. They may think ahead, as anyone else does. */
function nextToPlay(players: Player[], held: MemberId[], active: MemberId | null): Player | undefined {
  const from = players.findIndex(({ id }) => id === active);
  if (from < 0) return undefined;
  return [...players.slice(from), ...players.slice(0, from)].find(({ id, out }) => held.includes(id) && !out);
}

interface CurtainProps {
  next: Player | undefined;
  /** The size and place of the hand that the curtain stands in for. */
  layout: HandsLayout;
  onLift(): void;
}

/** The curtain takes the place of the hand. The figure is everyone's, and stays in view. */
export function Curtain({ next, layout: { width, height, side }, onLift }: CurtainProps) {
  function lift({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button is about to go, and would take the keyboard's place with it.
    currentTarget.closest("[data-play-area]")?.querySelector<HTMLElement>("[data-at]")?.focus({ preventScroll: true });
    onLift();
  }
  return (
    <div
      class={clsx(styles.root, side === "below" ? styles.below : styles.beside)}
      style={{ width: `${width}px`, "--height": `${height}px` }}
    >
      {next && (
        <button key={next.id} type="button" class={clsx("button primary", styles.lift)} onClick={lift}>
          <Avatar player={next} look={styles.mark} />
          <span class={styles.words}>{words.passTo(next)}</span>
        </button>
      )}
    </div>
  );
}
