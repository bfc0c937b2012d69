import { signal } from "@preact/signals";
import A11yDialog from "a11y-dialog";
import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import * as words from "#words/ui";
import { Button, IconButton } from "./buttons.tsx";
import { useBack } from "./navigation.ts";
import { runningGame } from "./running-game.ts";
import { StrayTapShield } from "./stray-taps.tsx";
import styles from "./dialog.module.css";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  /** The dialog is a way of making your move, so it need not say that it is your turn. */
  partOfTurn?: boolean;
  /** The dialog may reach the edges of the screen. */
  full?: boolean;
  look?: string;
  children: ComponentChildren;
}

/** How to close each dialog that is open, the topmost first. */
const open = signal<{ current(): void }[]>([]);

export const isDialogOpen = (): boolean => open.value.length > 0;

/**
 * A panel laid over the screen, which holds the focus until it closes. Safari has no <dialog> before 15.4, and version 8
 * of a11y-dialog uses selectors that Chrome 76 refuses.
 */
export function Dialog({ title, onClose, partOfTurn, full, look, children }: DialogProps) {
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useBack(onClose);

  useLayoutEffect(() => {
    if (!panel.current) return;
    // Escape is kept from the library, which would hide a dialog that stays until the room answers, and misses the key
    // when the focused button has been taken away.
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || open.value[0] !== close) return;
      event.stopImmediatePropagation();
      close.current();
    };
    document.addEventListener("keydown", onKey);
    open.value = [close, ...open.value];
    const trap = new A11yDialog(panel.current).show();
    return () => {
      open.value = open.value.filter((other) => other !== close);
      document.removeEventListener("keydown", onKey);
      trap.destroy();
    };
  }, []);

  return (
    <div class={clsx(styles.layer, full && styles.full)}>
      <div class={styles.backdrop} aria-hidden="true" onClick={onClose} />
      <div
        class={clsx("panel stack", styles.root, look)}
        data-scrolls
        role="dialog"
        aria-labelledby={titleId}
        ref={panel}
      >
        <div class={styles.head}>
          <h2
            id={titleId}
            autofocus
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it is a stop only until it is left, so Shift+Tab wraps from it.
            tabIndex={0}
            onBlur={({ currentTarget }) => currentTarget.setAttribute("tabindex", "-1")}
          >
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
    <div class={styles.backToGame} role="status">
      {shown && game && (game.yourTurn || openedBetweenGames) && (
        <div class={styles.backToGameBar}>
          <b>{game.yourTurn ? words.yourTurn : words.newDeal}</b>
          <Button look="button small" onClick={closeAll}>
            {words.backToGame}
          </Button>
          <StrayTapShield />
        </div>
      )}
    </div>
  );
}
