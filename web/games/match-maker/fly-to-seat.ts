import type { MemberId } from "../../../src/games/game.ts";
import { prefersReducedMotion } from "../../ui/hooks.ts";

const FLIGHT = { duration: 480, easing: "cubic-bezier(0.5, -0.25, 0.6, 1)" };

/** Sends a copy of a card's face to its owner's score. The copy is put on the body, where no box can clip it. */
export function flyToSeat(face: Element, owner: MemberId): void {
  const from = face.getBoundingClientRect();
  const copy = document.createElement("div");
  copy.className = "flying-card";
  copy.style.cssText = `left:${from.left}px;top:${from.top}px;width:${from.width}px;height:${from.height}px`;
  copy.style.setProperty("--unit", getComputedStyle(face).getPropertyValue("--unit"));
  copy.append(face.cloneNode(true));
  document.body.append(copy);

  const seat = document.querySelector(`[data-seat="${CSS.escape(owner)}"]`)?.getBoundingClientRect();
  const keyframes = seat?.height && !prefersReducedMotion() ? flight(from, seat) : { opacity: [1, 0] };
  copy.animate(keyframes, FLIGHT).onfinish = () => copy.remove();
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
