import { useRef, useState } from "preact/hooks";
import * as words from "#words/matchstix";
import { includesStick, middle, type Stick, sameStick } from "../../../src/games/matchstix/sticks.ts";
import { figureParts, moveParts, stickParts } from "./figure-words.ts";
import { placedAt } from "./placing.ts";
import type { StickControls } from "./use-grip.ts";
import styles from "./targets.module.css";

interface TargetsProps {
  sticks: Stick[];
  places: Stick[];
  controls: StickControls;
  isEcho(click: MouseEvent): boolean;
}

/** Left and right go along the rows, up and down along the columns, and both wrap, so that nothing is out of reach. */
const ARROWS: Record<string, { along: 0 | 1; step: number }> = {
  ArrowRight: { along: 0, step: 1 },
  ArrowLeft: { along: 0, step: -1 },
  ArrowDown: { along: 1, step: 1 },
  ArrowUp: { along: 1, step: -1 },
};

/** A button over each stick, and over each place for a lifted one. Together they are one tab stop. */
export function Targets({ sticks, places, controls, isEcho }: TargetsProps) {
  const { grip } = controls;
  const held = grip.kind === "none" ? null : grip.from;
  // From a stick that can go nowhere, the arrows lead to the others.
  const reachable = inOrder(held && places.length > 0 ? [held, ...places] : sticks, 0);
  const [lastFocused, setLastFocused] = useState<Stick | null>(null);
  const tabStop = lastFocused && includesStick(reachable, lastFocused) ? lastFocused : (held ?? reachable[0]);

  const box = useRef<HTMLDivElement>(null);
  const focus = (target: Stick | undefined) =>
    box.current?.querySelector<HTMLElement>(`[data-at="${target}"]`)?.focus({ preventScroll: true });

  function onKeyDown(event: KeyboardEvent, target: Stick): void {
    const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
    if (arrow) {
      const order = inOrder(reachable, arrow.along);
      const index = order.findIndex((other) => sameStick(other, target));
      focus(order[(index + arrow.step + order.length) % order.length]);
    } else if (event.key === "Escape" && held) {
      focus(held);
      controls.putBack();
    } else if (!event.repeat || event.key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    // In a toolbar a screen reader hands the arrow keys to the page. Elsewhere it reads on with them.
    <div ref={box} role="toolbar" aria-label={words.figure(figureParts(sticks))}>
      {inOrder([...sticks, ...places], 0).map((target) => {
        const isPlace = held !== null && places.includes(target);
        return (
          <button
            key={String(target)}
            type="button"
            class={styles.target}
            style={{ transform: `${placedAt(middle(target)).transform} translate(-50%, -50%)` }}
            data-at={String(target)}
            aria-label={
              isPlace
                ? words.place(moveParts({ from: held, to: target }, sticks))
                : words.stick(stickParts(target, sticks))
            }
            aria-pressed={isPlace ? undefined : held !== null && sameStick(held, target)}
            aria-disabled={!controls.free}
            tabIndex={tabStop && sameStick(target, tabStop) ? 0 : -1}
            onFocus={() => setLastFocused(target)}
            onKeyDown={(event) => onKeyDown(event, target)}
            onClick={(event) => isEcho(event) || controls.choose(target, true)}
          />
        );
      })}
    </div>
  );
}

/** Row by row if `along` is 0, and column by column if it is 1. */
function inOrder(targets: Stick[], along: 0 | 1): Stick[] {
  const line = along === 0 ? 1 : 0;
  return [...targets].sort((a, b) => middle(a)[line] - middle(b)[line] || middle(a)[along] - middle(b)[along]);
}
