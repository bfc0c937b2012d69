// Cards on their way out of sight: a match flies to its finder, and a miss turns back.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { FaceUp, MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { prefersReducedMotion } from "../../ui/hooks.ts";

const MATCH_SHOWN_FOR = 650;
/** As long as a flip takes in card.css. */
const TURNING_BACK_FOR = 240;
const FLIGHT = { duration: 480, easing: "cubic-bezier(0.5, -0.25, 0.6, 1)" };

/** A card that the view no longer shows face up. It was won by `owner`, or with no owner it turned back. */
interface Departure extends FaceUp {
  owner: MemberId | null;
}

/** The view never shows a match's second card face up, so pictures come from the events too. */
export function departures({ view, events, before }: Frame<MatchMaker>): Departure[] {
  if (!before) return [];
  const faces = new Map([...before.up, ...events].map((face) => [face.card, face]));
  for (const { card } of view.up) faces.delete(card);
  const finders = new Map(events.map(({ picture, member }) => [picture, member]));
  return [...faces].map(([card, { picture, text, side }]) => ({
    card,
    picture,
    text,
    side,
    owner: (view.gone.includes(card) && finders.get(picture)) || null,
  }));
}

/**
 * The cards that keep their picture for a moment after the view has dropped it: a match on show, and a miss as it
 * turns back. None waits for those of another frame, and a jump or a hidden tab drops them all.
 */
export function useDepartures(
  frame: Frame<MatchMaker>,
  faceOf: (card: number) => Element | null | undefined,
): Departure[] {
  const shown = useRef<Departure[]>([]);
  const [, redraw] = useState({});

  // Worked out while rendering: an effect would come after a frame in which the picture had already gone.
  const fresh = useMemo(() => {
    const leaving = departures(frame);
    shown.current = frame.before && !document.hidden ? [...leaving, ...shown.current] : [];
    return leaving;
  }, [frame]);

  useLayoutEffect(() => {
    const [won, missed] = [fresh.filter(({ owner }) => owner), fresh.filter(({ owner }) => !owner)];
    if (won.length) setTimeout(depart, MATCH_SHOWN_FOR, won);
    if (missed.length) setTimeout(depart, TURNING_BACK_FOR, missed);
  }, [fresh]);

  useLayoutEffect(
    () => () => {
      shown.current = [];
    },
    [],
  );

  function depart(leaving: Departure[]): void {
    const copies = leaving.map((departure) => {
      const face = shown.current.includes(departure) && !document.hidden && faceOf(departure.card);
      return face && departure.owner ? copyToFly(face, departure.owner) : null;
    });
    for (const fly of copies) fly?.();
    shown.current = shown.current.filter((other) => !leaving.includes(other));
    redraw({});
  }

  return shown.current;
}

/**
 * Measures a face, and returns the way to send a copy of it to its owner's score: measuring after a change would cost
 * a layout. The copy is put on the body, where no box can clip it.
 */
function copyToFly(face: Element, owner: MemberId): () => void {
  const from = face.getBoundingClientRect();
  const seat = document.querySelector(`[data-seat="${CSS.escape(owner)}"]`)?.getBoundingClientRect();
  const keyframes = seat?.height && !prefersReducedMotion() ? flight(from, seat) : { opacity: [1, 0] };
  const unit = getComputedStyle(face).getPropertyValue("--unit");
  return () => {
    const copy = document.createElement("div");
    copy.className = "flying-card";
    copy.style.cssText = `left:${from.left}px;top:${from.top}px;width:${from.width}px;height:${from.height}px;--unit:${unit}`;
    copy.append(face.cloneNode(true));
    document.body.append(copy);
    copy.animate(keyframes, FLIGHT).onfinish = () => copy.remove();
  };
}

function flight(from: DOMRect, to: DOMRect): PropertyIndexedKeyframes {
  const across = (to.left + to.right - from.left - from.right) / 2;
  const down = (to.top + to.bottom - from.top - from.bottom) / 2;
  const scale = Math.min(0.6, (to.height * 0.7) / from.height);
  return {
    transform: ["none", `translate(${across}px,${down}px) rotate(${across < 0 ? -20 : 20}deg) scale(${scale})`],
    opacity: [1, 1, 1, 1, 1, 1, 1, 0.3],
  };
}
