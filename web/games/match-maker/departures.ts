// Cards on their way out of sight: a match flies to its finder, and a miss turns back.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { FaceDown, ShownCard } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { prefersReducedMotion } from "../../ui/hooks.ts";

const WON_FOR = 1200;
/** The duration of a flip in the card's styles. */
const TURNING_BACK_FOR = 240;

/** A card that the view no longer shows face up. It was won by `owner`, or with no owner it turned back. */
interface Departure extends ShownCard {
  owner: MemberId | null;
}

/** The view never shows a match's second card face up, so pictures come from the events too. */
export function departures({ view, events, before }: Frame<FaceDown>): Departure[] {
  if (!before) return [];
  const faces = new Map([...before.up, ...events].map((face) => [face.card, face]));
  for (const { card } of view.up) faces.delete(card);
  const finders = new Map(events.map(({ picture, member }) => [picture, member]));
  return [...faces].map(([card, face]) => ({
    ...face,
    owner: (view.gone.includes(card) && finders.get(face.picture)) || null,
  }));
}

/**
 * The cards that keep their picture for a moment after the view has dropped it: a match on show, and a miss as it turns
 * back. Each frame's cards are timed apart, and a jump or a hidden tab drops them all.
 */
export function useDepartures(
  frame: Frame<FaceDown>,
  drawingOf: (card: number) => Element | null | undefined,
): Departure[] {
  const shown = useRef<Departure[]>([]);
  const [, redraw] = useState({});

  // This runs during the render, because an effect would come after a paint in which the picture had already gone.
  const fresh = useMemo(() => {
    const isWatched = frame.before && !document.hidden;
    const leaving = isWatched ? departures(frame) : [];
    shown.current = isWatched ? [...leaving, ...shown.current] : [];
    return leaving;
  }, [frame]);

  useLayoutEffect(() => {
    if (!fresh.length) return;
    for (const { card, owner } of fresh) {
      const drawing = drawingOf(card);
      if (drawing && owner) fly(drawing, owner);
    }
    const drop = () => {
      shown.current = shown.current.filter((other) => !fresh.includes(other));
      redraw({});
    };
    setTimeout(drop, fresh.some(({ owner }) => owner) ? WON_FOR : TURNING_BACK_FOR);
  }, [fresh]);

  return shown.current;
}

/**
 * The card swells, waits to be read, and flies to its owner's score. That is one animation, since each further one
 * costs frames.
 */
function fly(card: Element, owner: MemberId): void {
  const from = card.getBoundingClientRect();
  const to = document.querySelector(`[data-seat="${CSS.escape(owner)}"]`)?.getBoundingClientRect();
  const fade = [{ opacity: 1 }, { opacity: 1, offset: 0.57 }, { opacity: 0 }];
  card.animate(to?.height && !prefersReducedMotion() ? flight(from, to) : fade, { duration: WON_FOR, fill: "both" });
}

function flight(from: DOMRect, to: DOMRect): PropertyIndexedKeyframes {
  const across = (to.left + to.right - from.left - from.right) / 2;
  const down = (to.top + to.bottom - from.top - from.bottom) / 2;
  const scale = Math.min(0.6, (to.height * 0.7) / from.height);
  const landed = `translate(${across}px,${down}px) rotate(${across < 0 ? -20 : 20}deg) scale(${scale})`;
  return {
    transform: ["none", "none", "scale(1.16)", "none", landed, landed],
    opacity: [1, 1, 1, 1, 1, 0],
    offset: [0, 0.18, 0.33, 0.53, 0.93, 1],
    easing: ["ease", "ease", "ease", "cubic-bezier(0.5,-0.25,0.6,1)", "ease"],
  };
}
