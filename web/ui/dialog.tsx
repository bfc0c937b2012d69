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

/** Each dialog that is open, the topmost first. */
const open = signal<{ close(): void; foot?: HTMLElement | null }[]>([]);

export const isDialogOpen = (): boolean => open.value.length > 0;

/** The place in the topmost dialog for what cannot wait until it closes. */
export const footOfDialog = (): HTMLElement | null | undefined => open.value[0]?.foot;

/**
 * A panel laid over the screen, which holds the focus until it closes. Safari has no <dialog> before 15.4, and version 8
 * of a11y-dialog uses selectors that Chrome 76 refuses.
 */
export function Dialog({ title, onClose, partOfTurn, full, look, children }: DialogProps) {
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const self = useRef<(typeof open.value)[number]>({ close: onClose }).current;
  self.close = onClose;
  useBack(onClose);

  useLayoutEffect(() => {
    if (!panel.current) return;
    // Escape is kept from the library, which would hide a dialog that stays until the room answers, and misses the key
    // when the focused button has been taken away.
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || open.value[0] !== self) return;
      event.stopImmediatePropagation();
      self.close();
    };
    document.addEventListener("keydown", onKey);
    self.foot = foot.current;
    open.value = [self, ...open.value];
    const trap = new A11yDialog(panel.current).show();
    return () => {
      open.value = open.value.filter((other) => other !== self);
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
        <div class={styles.foot}>
          <div ref={foot} />
          <BackToGame shown={open.value[0] === self && !partOfTurn} />
        </div>
      </div>
    </div>
  );
}

/** Says that the game under a dialog is waiting for you, or was dealt while you were reading. */
function BackToGame({ shown }: { shown: boolean }) {
  const game = runningGame.value;
  const openedBetweenGames = useRef(!game).current;
  const closeAll = () => {
    for (const { close } of open.value) close();
  };
  return (
    <div role="status">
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
