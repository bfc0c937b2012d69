import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as words from "#words/ui";
import { Button, IconButton } from "./buttons.tsx";
import { useBack } from "./navigation.ts";
import { runningGame } from "./running-game.ts";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  /** It is a way of making your move, so it need not say that it is your turn. */
  partOfTurn?: boolean;
  children: ComponentChildren;
}

/** How to close each dialog that is open, the topmost first. */
const open = signal<{ current(): void }[]>([]);

export const isDialogOpen = (): boolean => open.value.length > 0;

/** A label laid over the screen, which holds the focus until it closes. Safari 15 has no <dialog>. */
export function Dialog({ title, onClose, partOfTurn, children }: DialogProps) {
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useBack(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const onKey = (event: KeyboardEvent) => {
      if (open.value[0] !== close) return;
      if (event.key === "Escape") close.current();
      if (event.key === "Tab" && panel.current) keepTabInside(panel.current, event);
    };
    open.value = [close, ...open.value];
    panel.current?.querySelector("h2")?.focus();
    // On the document, since the focused button may have been taken away by what it did.
    document.addEventListener("keydown", onKey);
    return () => {
      open.value = open.value.filter((other) => other !== close);
      document.removeEventListener("keydown", onKey);
      (opener as HTMLElement | null)?.focus();
    };
  }, []);

  return (
    <div class="dialog-layer">
      <div class="dialog-backdrop" aria-hidden="true" onClick={onClose} />
      <div class="dialog panel stack" role="dialog" aria-modal="true" aria-labelledby={titleId} ref={panel}>
        <div class="dialog-head">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label={words.close} onClick={onClose} />
        </div>
        {children}
        <BackToGame shown={open.value[0] === close && !partOfTurn} />
      </div>
    </div>
  );
}

/** Says that the game under a dialog is waiting for you, or was dealt while you were reading. */
function BackToGame({ shown }: { shown: boolean }) {
  const game = runningGame.value;
  const openedBetweenGames = useRef(!game).current;
  const closeAll = () => {
    for (const close of open.value) close.current();
  };
  return (
    <div class="way-back" role="status">
      {shown && game && (game.yourTurn || openedBetweenGames) && (
        <div>
          <b>{game.yourTurn ? words.yourTurn : words.newDeal}</b>
          <Button look="button small" onClick={closeAll}>
            {words.backToGame}
          </Button>
        </div>
      )}
    </div>
  );
}

function keepTabInside(panel: HTMLElement, event: KeyboardEvent): void {
  // Where arrows lead within a group, only one of it is a stop.
  const stops = [
    ...panel.querySelectorAll<HTMLElement>(
      "a,button:enabled:not([tabindex='-1']),input:not([type=radio]),input:checked,select,textarea,summary,[tabindex='0']",
    ),
  ];
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  const beforeFirst = event.shiftKey && focused?.tagName === "H2";
  if (panel.contains(focused) && focused !== stops[stops.length - 1] && !beforeFirst) return;
  event.preventDefault();
  stops[0]?.focus();
}
