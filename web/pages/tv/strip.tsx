// The foot of a big screen: its controls, which hide themselves, and any notices. The screen shrinks to make room for
// them, so that nothing lies over a name.
import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/tv";
import { listen } from "../../device/listen.ts";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { useBoxSize, useWindowKeys } from "../../ui/hooks.ts";
import { stepByRemote } from "../../ui/page.tsx";
import { useSharedHeight } from "../../ui/use-shared-height.ts";
import styles from "./strip.module.css";

const SHOWN_FOR = 5000;

interface StripProps {
  /** The screen is laid out with room for the strip, which then stays. */
  builtIn: boolean;
  /** The strip stays, as it does while a game waits for one of its buttons. */
  stays?: boolean;
  /** The screen has a place of its own for toasts, and for saying that it is paused. */
  hasSideColumn: boolean;
  /** Enter and Space bring the strip up too. A TV's remote is spared that, since OK is often pressed once too often. */
  hosting?: boolean;
  children: ComponentChildren;
}

export function Strip({ builtIn, stays, hasSideColumn, hosting, children }: StripProps) {
  const strip = useSharedHeight("--strip-height");
  const [isAwake, wake] = useWakefulness(() => isDialogOpen() || Boolean(strip.current?.matches(":hover")));
  const isShown = builtIn || stays || isAwake;
  /** The last key that was pressed with no button to act on, and so finds the first. */
  const [lostKey, setLostKey] = useState<KeyboardEvent>();

  useWindowKeys((event) => {
    const focused = document.activeElement;
    const isPress = hosting && /^(Enter| )$/.test(event.key);
    if (isDialogOpen() || event.altKey || event.metaKey || focused?.matches("input")) return;
    if (event.key === "Tab") wake();
    const isLost = !isShown || !focused?.matches("button");
    if (!/^Arrow/.test(event.key) && !(isPress && isLost)) return;
    wake();
    if (!isLost) return stepByRemote(event, "#app button");
    event.preventDefault();
    setLostKey(event);
  });
  useLayoutEffect(() => {
    if (lostKey) (document.querySelector<HTMLElement>(".primary") ?? strip.current?.querySelector("button"))?.focus();
  }, [lostKey]);
  useLayoutEffect(() => {
    if (!isShown && strip.current?.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  }, [isShown]);

  const foot = useRoomAtTheFoot(hasSideColumn, builtIn && isDialogOpen());
  return (
    <>
      <div class={clsx(styles.foot, !builtIn && styles.withStrip, !hasSideColumn && styles.withToasts)} ref={foot} />
      <section
        aria-label={words.controls}
        class={clsx(styles.root, hosting && styles.hosts)}
        ref={strip}
        onFocusIn={wake}
      >
        {/* A host's stay in the page, for a screen reader. */}
        {(isShown || hosting) && <div class={isShown ? styles.controls : "visually-hidden"}>{children}</div>}
      </section>
    </>
  );
}

/** Whether someone has just pointed, tapped or called `wake`, or is still `busy`. */
function useWakefulness(isBusy: () => boolean): [isAwake: boolean, wake: () => void] {
  const [isAwake, setIsAwake] = useState(false);
  const [wake] = useState(() => {
    let timer: number | undefined;
    return function wake() {
      setIsAwake(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => (isBusy() ? wake() : setIsAwake(false)), SHOWN_FOR);
    };
  });
  useLayoutEffect(() => listen({ mousemove: wake, click: wake }), []);
  return [isAwake, wake];
}

/** Shrinks the screen by the height of the element that gets this ref. A dialog within it would shrink too, so it can be `off`. */
function useRoomAtTheFoot(hasSideColumn: boolean, off: boolean) {
  const { ref, height } = useBoxSize();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.setAttribute("data-strip", hasSideColumn ? "with-column" : "alone");
    root.toggleAttribute("data-shrunk", height > 0 && !off);
    root.style.setProperty("--shrunk-to", `${1 - height / innerHeight}`);
    return () => {
      for (const name of ["data-strip", "data-shrunk"]) root.removeAttribute(name);
    };
  }, [height, hasSideColumn, off]);
  return ref;
}
