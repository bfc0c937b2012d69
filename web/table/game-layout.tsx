// The grid around any board. Its areas are banner, board, scores, notes and corner, and each child names its own.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameTypes } from "../../src/games/game.ts";
import { ScreenButtons, type ScreenButtonsProps } from "./screen-buttons.tsx";
import styles from "./game-layout.module.css";

interface GameLayoutProps {
  /** Colours the edge of the whole screen. */
  edge?: "yourTurn" | "urgent" | false;
  tv?: boolean;
  wideScores?: boolean;
  look?: string;
  children: ComponentChildren;
}

export function GameLayout({ edge, tv, wideScores, look, children }: GameLayoutProps) {
  return (
    <main
      class={clsx(
        styles.root,
        edge === "yourTurn" && styles.yourTurn,
        edge === "urgent" && styles.urgent,
        tv && styles.tv,
        wideScores && styles.wideScores,
        look,
      )}
      data-game
    >
      {children}
    </main>
  );
}

export function BoardArea({ paused, children }: { paused?: boolean; children: ComponentChildren }) {
  const board = useRef<HTMLDivElement>(null);
  // A hidden board loses the focus, and gets it back as play resumes.
  const wasPaused = useRef(paused);
  useLayoutEffect(() => {
    if (wasPaused.current && !document.activeElement?.closest("[role=dialog]")) {
      board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
    wasPaused.current = paused;
  }, [paused]);
  return (
    <div class={clsx(styles.board, paused && styles.paused)} data-board ref={board}>
      {children}
    </div>
  );
}

export function Notes({ children }: { children: ComponentChildren }) {
  return <div class={styles.notes}>{children}</div>;
}

export function Corner<T extends GameTypes>(props: Omit<ScreenButtonsProps<T>, "look">) {
  return <ScreenButtons {...props} look={styles.corner} />;
}
