// Several people at one device: whose hand lies nearest, and the curtain that keeps it from the others.

import { clsx } from "clsx";
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { MemberId } from "../../../src/games/game.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { listen } from "../../device/listen.ts";
import { Avatar, type Player } from "../../ui/players.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import type { BoardProps } from "../game-ui.ts";
import type { HandsLayout } from "./hands-layout.ts";
import styles from "./curtain.module.css";

export type HandVisibility =
  /** Every card in the view is on show. `seat` is whose hand lies nearest, and `null` for someone who only watches. */
  | { kind: "all"; seat: MemberId | null }
  /** Only this seat's cards are on show, because its player asked. */
  | { kind: "lifted"; seat: MemberId; cover(): void }
  /** `next` is who may ask for their cards. There is nobody in a pause, or between rounds. */
  | { kind: "curtained"; seat: MemberId | null; next: Player | undefined; lift(): void };

/**
 * Whose hand is on show. It stays until it is covered, so that no timer swaps it for a button. It is never stored, so a
 * reload finds the curtain down.
 */
export function useHandVisibility(props: BoardProps<Matchstix>): HandVisibility {
  const { frame, you, held = [], players, canMove, onLift, onLook } = props;
  const { view } = frame;
  const [asker, setAsker] = useState<{ seat: MemberId; round: number } | null>(null);
  const cover = () => setAsker(null);
  const stillLooks = asker?.round === view.round && view.active !== null && held.includes(asker.seat);
  if (asker && !stillLooks) cover();
  useEffect(() => listen({ visibilitychange: cover }), []);

  // A guest who has just lost their seat may still be holding the device, so the last player left has to ask too.
  const isShared = useRef(players.some(({ removed, guestOf }) => removed && guestOf === you));
  if (held.length > 1) isShared.current = true;
  const next = nextToPlay(players, held, view.active);
  const looker = stillLooks && isShared.current ? asker.seat : null;
  useLayoutEffect(() => onLook?.(looker), [looker]);

  // The room holds the clock back until it hears this. A curtain may also have been lifted ahead of the turn.
  const isReady = canMove && looker === view.active;
  useEffect(() => {
    if (isReady && view.deadline) onLift?.();
  }, [isReady, view.turn]);

  function lift(): void {
    isShared.current = held.length > 1;
    if (next) setAsker({ seat: next.id, round: view.round });
  }

  const seat = next?.id ?? held[0] ?? you;
  if (view.open || !isShared.current || held.length === 0) return { kind: "all", seat };
  return looker ? { kind: "lifted", seat: looker, cover } : { kind: "curtained", seat, next, lift };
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
  return (
    <div
      class={clsx(styles.root, side === "below" ? styles.below : styles.beside)}
      style={{ width: `${width}px`, "--height": `${height}px` }}
    >
      {next && (
        <Fragment key={next.id}>
          <button type="button" class={clsx("button primary", styles.lift)} onClick={onLift}>
            <Avatar player={next} look={styles.mark} />
            <span class={styles.words}>{words.showMyCards(next)}</span>
          </button>
          <StrayTapShield />
        </Fragment>
      )}
    </div>
  );
}
